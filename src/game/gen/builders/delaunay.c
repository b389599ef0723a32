// Bowyer and Watson's method: each new vertex removes the triangles whose
// circles hold it, and is joined to the rim of the hole. The outside is covered
// by triangles with a corner at infinity, so the hull needs no special case.
#include "game/gen/builders/delaunay.h"

#define FAR_CORNER MAX_VERTICES

// Its corners turn the positive way, and the far corner can only be the last.
typedef struct {
    uint8_t corners[3];
} Triangle;

typedef struct {
    const Vertex *vertices;
    Triangle triangles[2 * MAX_VERTICES];
    int count;
} Mesh;

// Twice the signed area of a triangle.
static int turn(Vertex a, Vertex b, Vertex c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

// Negative if `point` is inside the circle that has `a` to `b` as its diameter.
static int dot_from(Vertex point, Vertex a, Vertex b) {
    return (a.x - point.x) * (b.x - point.x) + (a.y - point.y) * (b.y - point.y);
}

static bool circle_holds(const Mesh *mesh, Triangle triangle, Vertex point) {
    const Vertex a = mesh->vertices[triangle.corners[0]];
    const Vertex b = mesh->vertices[triangle.corners[1]];
    const int area = turn(point, a, b);
    if (triangle.corners[2] == FAR_CORNER) {
        return area > 0 || (area == 0 && dot_from(point, a, b) < 0);
    }
    const Vertex c = mesh->vertices[triangle.corners[2]];
    return (int64_t)dot_from(point, a, a) * turn(point, b, c) +
               (int64_t)dot_from(point, b, b) * turn(point, c, a) +
               (int64_t)dot_from(point, c, c) * area >
           0;
}

static void add_triangle(Mesh *mesh, int a, int b, int c) {
    CHECK(mesh->count < COUNT_OF(mesh->triangles));
    const int corners[] = {a, b, c, a, b};
    const int *from = &corners[a == FAR_CORNER ? 1 : b == FAR_CORNER ? 2 : 0];
    mesh->triangles[mesh->count++] =
        (Triangle){{(uint8_t)from[0], (uint8_t)from[1], (uint8_t)from[2]}};
}

static void insert(Mesh *mesh, int vertex) {
    uint32_t edges[MAX_VERTICES + 1] = {0}; // of the removed triangles: a bit for each end
    uint32_t starts = 0;
    for (int i = mesh->count - 1; i >= 0; i--) {
        const Triangle triangle = mesh->triangles[i];
        if (circle_holds(mesh, triangle, mesh->vertices[vertex])) {
            for (int j = 0; j < 3; j++) {
                edges[triangle.corners[j]] |= 1U << triangle.corners[(j + 1) % 3];
                starts |= 1U << triangle.corners[j];
            }
            mesh->triangles[i] = mesh->triangles[--mesh->count];
        }
    }
    for (; starts; starts &= starts - 1) {
        const int a = __builtin_ctz(starts);
        for (uint32_t ends = edges[a]; ends; ends &= ends - 1) {
            const int b = __builtin_ctz(ends);
            if (!(edges[b] >> a & 1)) { // an edge inside the hole was seen from both sides
                add_triangle(mesh, a, b, vertex);
            }
        }
    }
}

static void join(uint32_t *neighbours, int a, int b) {
    neighbours[a] |= 1U << b;
    neighbours[b] |= 1U << a;
}

static bool comes_before(Vertex a, Vertex b) {
    return a.x != b.x ? a.x < b.x : a.y < b.y;
}

// Vertices on one line make no triangle, so each is joined to the next along it.
static void join_along_line(const Vertex *vertices, int count, uint32_t *neighbours) {
    for (int a = 0; a < count; a++) {
        int next = -1;
        for (int b = 0; b < count; b++) {
            if (comes_before(vertices[a], vertices[b]) &&
                (next < 0 || comes_before(vertices[b], vertices[next]))) {
                next = b;
            }
        }
        if (next >= 0) {
            join(neighbours, a, next);
        }
    }
}

void delaunay_triangulate(const Vertex *vertices, int count, uint32_t neighbours[MAX_VERTICES]) {
    CHECK(count <= MAX_VERTICES);
    bytes_fill(neighbours, 0, MAX_VERTICES * sizeof *neighbours);
    int third = 2;
    while (third < count && turn(vertices[0], vertices[1], vertices[third]) == 0) {
        third++;
    }
    if (third >= count) {
        join_along_line(vertices, count, neighbours);
        return;
    }
    Mesh mesh = {.vertices = vertices};
    add_triangle(&mesh, 0, 1, FAR_CORNER);
    add_triangle(&mesh, 1, 0, FAR_CORNER);
    insert(&mesh, third);
    for (int i = 2; i < count; i++) {
        if (i != third) {
            insert(&mesh, i);
        }
    }
    for (int i = 0; i < mesh.count; i++) {
        const uint8_t *corners = mesh.triangles[i].corners;
        for (int j = 0; j < 3 && corners[2] != FAR_CORNER; j++) {
            join(neighbours, corners[j], corners[(j + 1) % 3]);
        }
    }
}
