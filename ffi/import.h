// How a C function becomes a wasm import from the console's module, "env", or an export to it.
#pragma once

#ifdef __wasm__
#define ZX_IMPORT(name) __attribute__((import_module("env"), import_name(#name)))
#define ZX_EXPORT(name) __attribute__((export_name(#name)))
#else // native tests define the calls that they need
#define ZX_IMPORT(name)
#define ZX_EXPORT(name)
#endif
