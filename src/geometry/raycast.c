#include "geometry/raycast.h"

/* cglm's own test takes small triangles for parallel ones, and a dense mesh has no others. */
float ld_raycast_triangle(const ld_logo *logo, uint32_t triangle, ld_ray ray) {
  /* Keeps rounding from letting a ray slip between two neighbours. */
  const float overlap = 1e-5f;
  vec3s a = ld_logo_corner(logo, triangle, 0)->position;
  vec3s ab = glms_vec3_sub(ld_logo_corner(logo, triangle, 1)->position, a);
  vec3s ac = glms_vec3_sub(ld_logo_corner(logo, triangle, 2)->position, a);
  vec3s p = glms_vec3_cross(ray.direction, ac);
  float determinant = glms_vec3_dot(ab, p);
  if (determinant == 0) return INFINITY;
  vec3s from_a = glms_vec3_sub(ray.origin, a);
  vec3s q = glms_vec3_cross(from_a, ab);
  float u = glms_vec3_dot(from_a, p) / determinant;
  float v = glms_vec3_dot(ray.direction, q) / determinant;
  float distance = glms_vec3_dot(ac, q) / determinant;
  bool hit = u >= -overlap && v >= -overlap && u + v <= 1 + overlap && distance >= 0;
  return hit ? distance : INFINITY;
}

static bool enters_box(ld_box box, ld_ray ray, float before) {
  float enter = 0, leave = before;
  for (int axis = 0; axis < 3; axis++) {
    float low = box.min.raw[axis] - ray.origin.raw[axis];
    float high = box.max.raw[axis] - ray.origin.raw[axis];
    float step = ray.direction.raw[axis];
    if (step == 0) {
      if (low > 0 || high < 0) return false;
      continue;
    }
    enter = glm_max(enter, (step > 0 ? low : high) / step);
    leave = glm_min(leave, (step > 0 ? high : low) / step);
  }
  return enter <= leave * 1.00001f;
}

float ld_raycast(const ld_logo *logo, ld_ray ray) {
  float nearest = INFINITY;
  uint32_t pending[LD_BVH_MAX_DEPTH + 1] = {0};
  for (int count = 1; count > 0;) {
    uint32_t index = pending[--count];
    const ld_bvh_node *node = &ld_logo_nodes(logo)[index];
    if (!enters_box(node->box, ray, nearest)) continue;
    for (uint32_t i = node->first; i < node->first + node->count; i++)
      nearest = glm_min(nearest, ld_raycast_triangle(logo, ld_logo_leaf_order(logo)[i], ray));
    if (node->count) continue;
    /* The second child lies further along the axes, so nearer to the camera: it goes first. */
    pending[count++] = index + 1;
    pending[count++] = node->first;
  }
  return nearest;
}
