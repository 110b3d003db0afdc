#include "check.h"
#include "logo_dissolve.h"

#include <string.h>

static bool set(ld_parameters *parameters, const char *name, const char *text) {
  ld_parameter_description about;
  size_t index = 0;
  while (ld_parameter_describe(index, &about) && strcmp(about.name, name) != 0) index++;
  return ld_parameter_set(parameters, index, text);
}

TEST(an_explicit_value_wins_over_the_preset_and_that_over_the_default) {
  ld_parameters p = ld_parameters_resolve(&(ld_parameters){
      .preset = LD_PRESET_WILDFIRE, .mode = LD_MODE_REVEAL, .glow = 0.25f, .given.lift = true});
  CHECK(p.glow == 0.25f && p.given.glow && p.lift == 0);
  CHECK(p.embers == 0.6f && !p.given.embers && p.radius == 1.2f && p.map == LD_MAP_RIGHT);
  CHECK(p.depth == 0.1f && p.edge_color.r == 1 && p.edge_color.b == 0 && !p.given.color);
}

TEST(every_kind_of_parameter_is_set_by_its_name) {
  ld_parameters p = {.preset = LD_PRESET_ASH};
  CHECK(set(&p, "embers", "0") && set(&p, "mode", "Progress") && set(&p, "map", "noise") &&
        set(&p, "float", ""));
  CHECK(set(&p, "edge-color", "#0f08") && set(&p, "grid", "false") &&
        set(&p, "to-texture", "a b.png"));
  p = ld_parameters_resolve(&p);
  CHECK(p.embers == 0 && p.mode == LD_MODE_PROGRESS && p.map == LD_MAP_NOISE && p.float_ &&
        !p.grid);
  CHECK(p.edge_color.r == 0 && p.edge_color.g == 1 && p.edge_color.a == 136.0f / 255);
  CHECK(strcmp(p.to_texture, "a b.png") == 0);
  CHECK(set(&p, "map", "maps/a.png") && p.map == LD_MAP_IMAGE &&
        strcmp(p.map_url, "maps/a.png") == 0);
}

TEST(a_bad_value_changes_nothing) {
  const char *const bad[][2] = {{"glow", "1.1"},  {"glow", "0,5"},  {"glow", "nan"},
                                {"glow", ""},     {"mode", "melt"}, {"map", "image"},
                                {"color", "#12"}, {"color", "red"}, {"shine", "1"}};
  for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
    ld_parameters p = {0};
    CHECK(!set(&p, bad[i][0], bad[i][1]));
    CHECK(p.glow == 0 && !p.given.glow && p.mode == 0 && p.map == 0 && !p.given.color);
  }
}
