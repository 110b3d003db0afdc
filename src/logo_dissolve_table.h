/* clang-format off */
/* The one table of parameters, presets, enums and errors. The types of logo_dissolve.h, the viewer's
 * flags, the element's attributes and properties, the demo's controls and docs/reference.md all come
 * from it. Whoever includes it first defines the kinds of row that they want, and the rest are skipped.
 *
 *   LD_GROUP(name, heading)                    The parameters that follow belong together.
 *   LD_NUMBER(name, default, least, most, slider's least, slider's most, help)
 *   LD_KEYWORD(name, help, values...)          Makes the enum ld_name. Its values must be spelt
 *                                              LD_NAME_SOME_WORD, for "some-word". The first is the default.
 *   LD_KEYWORD_OR_URL(name, help, values...)   The last value stands for any URL.
 *   LD_KEYWORD_OR_COLOUR(name, help, values...)   The last stands for the colour in `name_rgba`.
 *   LD_KEYWORD_OR_GLSL(name, help, values...)  The last stands for the text in `name_glsl`.
 *   LD_COLOUR(name, default, help)             0xRRGGBBAA, or 0 for none.
 *   LD_COLOUR_OR_SOURCE(name, default, help)   It may also be LD_SOURCE_COLOUR.
 *   LD_SWITCH(name, help)                      Off by default.
 *   LD_URL(name, help), LD_TEXT(name, help)    For whoever loads the logo. A stage reads only `given`.
 *   LD_NEEDS(condition)                        The parameter before it does nothing unless that holds.
 *   LD_IS_TIME                                 The number before it is milliseconds, and its attribute may have a unit.
 *   LD_REIMPORTS                               A change to the parameter before it needs a new import.
 *   LD_COUNTS_IF_EXPLICIT                      It means something by being given, whatever its value.
 *   LD_TRAIT(name, help)                       What a logo may have, for the conditions.
 *   LD_CONDITION(name, expression, in words)   Of the parameters in force `p`, the traits `logo` and the conditions
 *                                              above it. The build also writes it as TypeScript, so it keeps to
 *                                              what both spell alike. Except for `boxed`, one more trait must never make it false.
 *   LD_PRESET(value, assignments...)           To the parameters `p`; `reveal` tells the mode.
 *   LD_EFFECT(name)                            src/effects/name.c defines ld_name_effect. They draw in this order.
 *   LD_ENUM(type, values...)                   An enum that the element needs too.
 *   LD_ERROR(value, advice)
 *
 * A name's underscores are its attribute's hyphens. One at the end is dropped. */
#ifndef LD_PARAMETER /* Stands in for each kind of parameter that has no definition of its own. */
#define LD_PARAMETER(name)
#endif
#ifndef LD_GROUP
#define LD_GROUP(...)
#endif
#ifndef LD_NUMBER
#define LD_NUMBER(name, ...) LD_PARAMETER(name)
#endif
#ifndef LD_KEYWORD
#define LD_KEYWORD(name, ...) LD_PARAMETER(name)
#endif
#ifndef LD_KEYWORD_OR_URL
#define LD_KEYWORD_OR_URL LD_KEYWORD
#endif
#ifndef LD_KEYWORD_OR_COLOUR
#define LD_KEYWORD_OR_COLOUR LD_KEYWORD
#endif
#ifndef LD_KEYWORD_OR_GLSL
#define LD_KEYWORD_OR_GLSL LD_KEYWORD
#endif
#ifndef LD_COLOUR
#define LD_COLOUR(name, ...) LD_PARAMETER(name)
#endif
#ifndef LD_COLOUR_OR_SOURCE
#define LD_COLOUR_OR_SOURCE LD_COLOUR
#endif
#ifndef LD_SWITCH
#define LD_SWITCH(name, ...) LD_PARAMETER(name)
#endif
#ifndef LD_TEXT
#define LD_TEXT(name, ...) LD_PARAMETER(name)
#endif
#ifndef LD_URL
#define LD_URL LD_TEXT
#endif
#ifndef LD_NEEDS
#define LD_NEEDS(...)
#endif
#ifndef LD_IS_TIME
#define LD_IS_TIME
#endif
#ifndef LD_REIMPORTS
#define LD_REIMPORTS
#endif
#ifndef LD_COUNTS_IF_EXPLICIT
#define LD_COUNTS_IF_EXPLICIT
#endif
#ifndef LD_TRAIT
#define LD_TRAIT(...)
#endif
#ifndef LD_CONDITION
#define LD_CONDITION(...)
#endif
#ifndef LD_PRESET
#define LD_PRESET(...)
#endif
#ifndef LD_EFFECT
#define LD_EFFECT(...)
#endif
#ifndef LD_ENUM
#define LD_ENUM(...)
#endif
#ifndef LD_ERROR
#define LD_ERROR(...)
#endif

LD_TRAIT(boxed, "It is a file or text in a box of its own, and not content of the page")
LD_TRAIT(traced, "It is made from a picture or text")
LD_TRAIT(model, "It is a model")
LD_TRAIT(roundable, "It is simple enough to take a bevel")
LD_TRAIT(backdrop, "Its picture has a plain backdrop, dropped or not")
LD_TRAIT(form, "It is solid or bevelled, or shows its walls, and so is lit by default")

LD_CONDITION(own_box, logo.boxed, "a file or text")
LD_CONDITION(no_text, !p.text, "no `text`")
LD_CONDITION(no_next_text, !p.to_text, "no `to-text`")
LD_CONDITION(a_model, logo.model, "a model")
LD_CONDITION(a_backdrop, logo.backdrop, "a picture on a plain backdrop")
LD_CONDITION(fitted, p.fit == LD_FIT_CONTAIN, "`fit` contain")
LD_CONDITION(matte, p.material == LD_MATERIAL_MATTE, "`material` matte")
LD_CONDITION(lit, p.shading == LD_SHADING_LIT || (p.shading == LD_SHADING_AUTO && logo.form), "`shading` lit, or a bevel")
LD_CONDITION(walls, logo.traced || (!logo.boxed && !matte(p, logo)), "a picture, text, or content that is not matte")
LD_CONDITION(a_rim, logo.roundable && ((logo.traced && p.depth > 0) || (logo.model && fitted(p, logo))),
             "some `depth`, or a fitted model of up to 30,000 triangles")
LD_CONDITION(burning, p.mode == LD_MODE_PROGRESS || p.trigger != LD_TRIGGER_MANUAL || p.progress > 0,
             "`mode` progress, or a `trigger`")
LD_CONDITION(no_burning, !burning(p, logo), "`trigger` manual, outside `mode` progress")
LD_CONDITION(no_morph, !(burning(p, logo) && (p.to_src || p.to_text)), "no `to-text` or `to-src`")
LD_CONDITION(no_click, p.trigger != LD_TRIGGER_CLICK, "another `trigger` than click")
LD_CONDITION(a_trigger, p.trigger != LD_TRIGGER_MANUAL, "a `trigger`")
LD_CONDITION(scrolling, p.trigger == LD_TRIGGER_SCROLL, "`trigger` scroll")
LD_CONDITION(a_pointer, p.trigger != LD_TRIGGER_HOVER && (p.mode != LD_MODE_PROGRESS || p.trigger == LD_TRIGGER_VISIBLE),
             "`mode` dissolve or reveal, and another `trigger` than hover")
LD_CONDITION(a_stroke, a_pointer(p, logo) || p.trigger == LD_TRIGGER_HOVER, "`mode` dissolve or reveal, or `trigger` hover")
LD_CONDITION(a_path, p.mode == LD_MODE_PROGRESS ? p.trigger == LD_TRIGGER_MANUAL : a_pointer(p, logo), "`trigger` manual")
LD_CONDITION(a_burn, p.effect == LD_EFFECT_BURN, "`effect` burn")
LD_CONDITION(final_view, p.view == LD_VIEW_FINAL || burning(p, logo) || !logo.boxed || !a_burn(p, logo), "`view` final")
LD_CONDITION(a_front, burning(p, logo) || p.cut == LD_CUT_RAGGED, "`cut` ragged, `mode` progress or a `trigger`")
LD_CONDITION(eddies, p.smoke > 0 || !a_burn(p, logo), "some `smoke`, or another `effect`")
LD_CONDITION(smoke_or_drips, p.smoke > 0 || p.drips > 0, "some `smoke` or `drips`")
LD_CONDITION(flame, p.smoke > 0 || p.cut == LD_CUT_RAGGED, "some `smoke`, or `cut` ragged")
LD_CONDITION(dust, p.embers > 0 || smoke_or_drips(p, logo) || !no_morph(p, logo), "some `smoke`, `embers` or `drips`")
LD_CONDITION(dust_or_flame, dust(p, logo) || p.cut == LD_CUT_RAGGED || !a_burn(p, logo),
             "some `smoke`, `embers` or `drips`, `cut` ragged, or another `effect`")

LD_GROUP(logo, "The logo")
LD_URL(src, "A GLB, glTF, OBJ or STL file, or any picture that an `<img>` shows")
  LD_NEEDS(own_box) LD_NEEDS(no_text)
LD_TEXT(text, "Words to draw in the element's CSS font, in place of `src`")
  LD_NEEDS(own_box)
LD_TEXT(alt, "Accessible name; defaults to `text`. Empty marks a decoration")
  LD_NEEDS(own_box)
LD_KEYWORD(loading, "Whether to wait until the element is near the screen",
           LD_LOADING_LAZY, LD_LOADING_EAGER)
LD_KEYWORD(fit, "Prepare and frame the logo, or show a model as stored, through the original camera",
           LD_FIT_CONTAIN, LD_FIT_NONE)
  LD_NEEDS(own_box) LD_REIMPORTS
LD_KEYWORD(up, "A model's upward axis. `auto` is z for an STL and y for the rest, and stands a flat one up",
           LD_UP_AUTO, LD_UP_Y, LD_UP_Z)
  LD_NEEDS(own_box) LD_NEEDS(a_model) LD_REIMPORTS
LD_NUMBER(depth, 0.1, 0, 2, 0, 1, "Thickness of pictures and text; 0 is flat")
  LD_NEEDS(walls) LD_REIMPORTS
LD_NUMBER(bevel, 0, 0, 1, 0, 0.15, "Width of a rounded rim, in the units of `depth`")
  LD_NEEDS(own_box) LD_NEEDS(a_rim) LD_REIMPORTS
LD_KEYWORD(material, "What the logo is made of. Its own colours tint all but silver",
           LD_MATERIAL_MATTE, LD_MATERIAL_CHROME, LD_MATERIAL_GOLD, LD_MATERIAL_GLASS, LD_MATERIAL_IRIDESCENT, LD_MATERIAL_SILVER)
LD_NUMBER(gloss, 0, 0, 1, 0, 1, "A clear coat on a matte logo that is lit")
  LD_NEEDS(own_box) LD_NEEDS(matte) LD_NEEDS(lit)
LD_KEYWORD(backdrop, "Drop a plain white backdrop, or any plain one in a picture without alpha, if what is left shows on the page",
           LD_BACKDROP_AUTO, LD_BACKDROP_KEEP)
  LD_NEEDS(own_box) LD_NEEDS(a_backdrop) LD_REIMPORTS
LD_KEYWORD(shading, "Of a matte logo. `auto` is lit for one that is solid or bevelled, or a picture or text whose walls show, and otherwise flat",
           LD_SHADING_AUTO, LD_SHADING_FLAT, LD_SHADING_LIT)
  LD_NEEDS(own_box) LD_NEEDS(matte)
LD_COLOUR(color, 0, "Tints the whole logo, and opens a picture's white knock-outs. Default: the file's colours, else the CSS `color`")
  LD_NEEDS(own_box)
LD_URL(texture, "An image for the surface: on a model's UVs, or else covering its box")
  LD_NEEDS(own_box)
LD_NUMBER(zoom, 1, 0.1, 4, 0.3, 1.2, "Size of a fitted logo; less leaves more room for embers")
  LD_NEEDS(own_box) LD_NEEDS(fitted) LD_COUNTS_IF_EXPLICIT
LD_NUMBER(turn, 0, -360, 360, -180, 180, "Degrees about the vertical axis")
  LD_NEEDS(own_box)
LD_NUMBER(tilt, 0, -360, 360, -90, 90, "Degrees about the horizontal axis")
  LD_NEEDS(own_box)

LD_GROUP(page, "In the page")
LD_SWITCH(wrap, "Dissolves the element's children, where they are")
LD_SWITCH(all, "With `for`, takes every match, each on its own")
LD_TEXT(for_, "A CSS selector. Dissolves what it finds, where that is")
LD_TEXT(cycle, "With `wrap`, shows one child at a time. It morphs to the next after a time such as `3s`, or on `hover` or `click`")
LD_NUMBER(stagger, 0, 0, 60000, 0, 500, "With `all`, the time from one match to the next, when they form on view or play")
  LD_IS_TIME
LD_NUMBER(width, 0, 0, 100000, 0, 1000, "Reserves the element's box, in CSS pixels, as on an `<img>`")
  LD_NEEDS(own_box)
LD_NUMBER(height, 0, 0, 100000, 0, 1000, "The same for its height")
  LD_NEEDS(own_box)
LD_NUMBER(bleed, 0, 0, 2000, 0, 400, "How far dust may spill past the box, in CSS pixels. Unless set, as far as the look needs")

LD_GROUP(look, "The look")
LD_KEYWORD(mode, "Fall apart under the pointer, exist only near it, or follow `progress`",
           LD_MODE_DISSOLVE, LD_MODE_REVEAL, LD_MODE_PROGRESS)
LD_KEYWORD(preset, "A named set of values; any attribute wins over it",
           LD_PRESET_DUST, LD_PRESET_BUBBLES, LD_PRESET_SPOT, LD_PRESET_WILDFIRE, LD_PRESET_PAPER,
           LD_PRESET_ASH, LD_PRESET_FROST, LD_PRESET_STARDUST,
           LD_PRESET_FIRE, LD_PRESET_SAND, LD_PRESET_MOLTEN, LD_PRESET_GILDED, LD_PRESET_NEON,
           LD_PRESET_PIXEL, LD_PRESET_HALFTONE, LD_PRESET_SHATTER, LD_PRESET_INK, LD_PRESET_SNAP, LD_PRESET_THREADS)
LD_KEYWORD_OR_GLSL(effect, "How the logo comes apart. All but `burn` work on a picture of it, and keep its colours",
                   LD_EFFECT_BURN, LD_EFFECT_PIXEL, LD_EFFECT_HALFTONE, LD_EFFECT_SHATTER, LD_EFFECT_INK,
                   LD_EFFECT_SNAP, LD_EFFECT_THREADS, LD_EFFECT_CUSTOM)
LD_KEYWORD(cut, "The surface breaks up into grains, or burns back along a ragged line",
           LD_CUT_GRAINS, LD_CUT_RAGGED)
  LD_NEEDS(a_burn)
LD_COLOUR_OR_SOURCE(edge_color, 0xff4d00ff, "Colour of the glowing edge, or of an effect's accents. With `source`, it is the logo's own")
  LD_NEEDS(final_view)
LD_NUMBER(offset_distance, 0.24, 0, 2, 0, 0.4, "How far the surface swells, or its pieces fly. A burn swells along a progress front only if it is set")
  LD_COUNTS_IF_EXPLICIT
LD_NUMBER(noise_size, 0.02, 0.001, 10, 0.01, 0.8, "Size of the grains or pieces: unless set, grains are at least about 1.5 CSS pixels. If set, it also scales the `noise` map")
  LD_COUNTS_IF_EXPLICIT
LD_NUMBER(glow, 0, 0, 1, 0, 1, "How white-hot the edge is at the cut")
  LD_NEEDS(a_burn) LD_NEEDS(final_view)
LD_NUMBER(scorch, 0, 0, 1, 0, 1, "How dark the surface chars ahead of the edge")
  LD_NEEDS(a_burn) LD_NEEDS(final_view)
LD_NUMBER(bloom, 0, 0, 1, 0, 1, "A glow around the burning edge, the embers and the smoke")
  LD_NEEDS(a_burn) LD_NEEDS(final_view)
LD_NUMBER(smoke, 0, 0, 1, 0, 1, "How thick a smoke of fine particles leaves the cut")
  LD_NEEDS(a_burn) LD_NEEDS(final_view)
LD_NUMBER(sheets, 0, 0, 1, 0, 1, "How much of the smoke is smooth, like flame, and not particles")
  LD_NEEDS(a_burn) LD_NEEDS(final_view) LD_NEEDS(smoke_or_drips)
LD_NUMBER(soot, 1, 0, 1, 0, 1, "How much a flame cools into soot on a pale page. At 0 it burns clean, as a gas flame does")
  LD_NEEDS(a_burn) LD_NEEDS(final_view) LD_NEEDS(flame)
LD_NUMBER(drips, 0, 0, 1, 0, 1, "How much melts and drips from the cut. The surface then slumps by `offset-distance`, and does not swell")
  LD_NEEDS(a_burn)
LD_NUMBER(swirl, 1, 0, 4, 0, 2, "How strongly eddies fold the smoke, or stir the pieces")
  LD_NEEDS(final_view) LD_NEEDS(eddies)
LD_NUMBER(embers, 0, 0, 1, 0, 1, "How many particles leave the dissolving front; 1 is 50,000")
  LD_NEEDS(a_burn) LD_NEEDS(final_view)
LD_KEYWORD_OR_COLOUR(ember_color, "Colour of embers and smoke. With `source`, each keeps that of the spot it left",
                     LD_EMBER_COLOR_EDGE, LD_EMBER_COLOR_SOURCE, LD_EMBER_COLOR_RGBA)
  LD_NEEDS(a_burn) LD_NEEDS(final_view) LD_NEEDS(dust_or_flame)
LD_NUMBER(ember_size, 1, 0.1, 10, 0.5, 3, "Scales the embers, and the sparks in the smoke")
  LD_NEEDS(a_burn) LD_NEEDS(final_view) LD_NEEDS(dust)
LD_NUMBER(wind, 0.1, -5, 5, -1, 1, "Speed of embers, smoke and pieces to the right, in scene units a second")
  LD_NEEDS(final_view) LD_NEEDS(dust_or_flame)
LD_NUMBER(lift, 0.3, -5, 5, -1, 1, "Their speed upward")
  LD_NEEDS(final_view) LD_NEEDS(dust_or_flame)

LD_GROUP(pointer, "The pointer effect")
LD_NUMBER(brush, 0, 0, 4000, 0, 300, "The pointer's reach in CSS pixels; grains, swelling and embers scale with it. At 0 it follows the logo's size")
LD_NUMBER(radius, 0.15, 0, 20, 0, 2, "Distance from the pointer at which the front begins")
  LD_NEEDS(a_pointer)
LD_NUMBER(transition_size, 0.7, 0.01, 20, 0.2, 1, "Width of the front")
  LD_NEEDS(a_pointer)
LD_NUMBER(border_size, 0.2, 0, 1, 0, 0.5, "How much of each grain glows; or of the front, along a ragged cut")
  LD_NEEDS(a_burn) LD_NEEDS(a_pointer) LD_NEEDS(final_view)
LD_NUMBER(trail, 0, 0, 10, 0, 3, "Seconds for which the pointer's path stays burnt before it heals")
  LD_NEEDS(a_pointer) LD_NEEDS(final_view)
LD_KEYWORD(view, "Shows one step of the pointer effect",
           LD_VIEW_FINAL, LD_VIEW_SOLID, LD_VIEW_MASK, LD_VIEW_INFLATE, LD_VIEW_NOISE, LD_VIEW_CUTOUT)
  LD_NEEDS(a_burn) LD_NEEDS(own_box) LD_NEEDS(no_burning)

LD_GROUP(progress, "The progress effect")
LD_NUMBER(progress, 0, 0, 1, 0, 1, "0 is whole and 1 is gone")
  LD_NEEDS(burning)
LD_KEYWORD_OR_URL(map, "The order in which the surface goes: dark first",
                  LD_MAP_NOISE, LD_MAP_UP, LD_MAP_DOWN, LD_MAP_LEFT, LD_MAP_RIGHT, LD_MAP_RADIAL, LD_MAP_IMAGE)
  LD_NEEDS(burning) LD_NEEDS(no_morph) LD_NEEDS(no_click) LD_COUNTS_IF_EXPLICIT
LD_KEYWORD(trigger, "What drives `progress`. `click` bursts from the point clicked, and forms again",
           LD_TRIGGER_MANUAL, LD_TRIGGER_HOVER, LD_TRIGGER_VISIBLE, LD_TRIGGER_SCROLL, LD_TRIGGER_CLICK)
LD_NUMBER(duration, 0, 0, 600000, 0, 5000, "Of the trigger, `cycle` or `play()`; unless set, each has its own. A scroll takes this long to be followed")
  LD_IS_TIME LD_NEEDS(a_trigger)
LD_NUMBER(delay, 0, 0, 600000, 0, 2000, "Before any of those starts")
  LD_IS_TIME LD_NEEDS(a_trigger)
LD_TEXT(easing, "Their curve: a CSS keyword or `cubic-bezier()`")
  LD_NEEDS(a_trigger)
LD_TEXT(scroll_target, "A CSS selector. `progress` follows that section through the window")
  LD_NEEDS(scrolling)
LD_NUMBER(roughness, 0, 0, 1, 0, 1, "How much noise of `noise-size` frays the map")
  LD_NEEDS(burning) LD_NEEDS(no_morph)
LD_NUMBER(edge_width, 0.08, 0, 1, 0, 0.8, "Width of the front, in the map's grey levels. Unless set, wider where content crumbles")
  LD_NEEDS(burning)
LD_NUMBER(edge_intensity, 1.5, 0, 20, 0, 4, "Multiplies `edge-color`")
  LD_NEEDS(a_burn) LD_NEEDS(final_view) LD_NEEDS(a_front)
LD_COLOUR(to_color, 0, "Changes to this colour instead of vanishing")
  LD_NEEDS(burning) LD_NEEDS(no_morph)
LD_URL(to_texture, "Changes to such an image instead of vanishing")
  LD_NEEDS(burning) LD_NEEDS(no_morph)
LD_URL(to_src, "Morphs into this logo instead. At 1 it is that logo")
  LD_NEEDS(burning) LD_NEEDS(no_next_text)
LD_TEXT(to_text, "The same, for words")
  LD_NEEDS(burning)

LD_GROUP(motion, "Motion")
LD_SWITCH(autoplay, "Moves by itself while no pointer is over it")
  LD_NEEDS(a_path)
LD_KEYWORD(hint, "One stroke by itself when it first comes into view. `touch` is only where nothing can hover",
           LD_HINT_NEVER, LD_HINT_TOUCH, LD_HINT_ALWAYS)
  LD_NEEDS(a_stroke)
LD_SWITCH(float_, "Sways gently")
  LD_NEEDS(own_box)
LD_SWITCH(follow, "Leans towards the pointer, on a spring")
LD_SWITCH(paused, "Stops the clock, also for play(), a `cycle` and a file's transitionTo()")
LD_SWITCH(grid, "Shows scene units on the plane of the logo")
  LD_NEEDS(own_box)

LD_EFFECT(surface)
LD_EFFECT(post)
LD_EFFECT(grains)
LD_EFFECT(ragged)
LD_EFFECT(smoke)
LD_EFFECT(embers)
LD_EFFECT(morph)
LD_EFFECT(bloom)
LD_EFFECT(light)
LD_EFFECT(melt)
LD_EFFECT(behind)

/* The original demo's three. */
LD_PRESET(LD_PRESET_DUST,
          p.radius = reveal ? 1.7 : 0.15, p.transition_size = reveal ? 1 : 0.7)
LD_PRESET(LD_PRESET_BUBBLES,
          p.radius = reveal ? 1.7 : 0.1, p.transition_size = reveal ? 0.44 : 0.6,
          p.noise_size = 0.17, p.offset_distance = 0.22)
LD_PRESET(LD_PRESET_SPOT,
          p.radius = reveal ? 1.7 : 0.3, p.transition_size = 0.2,
          p.noise_size = 0.4, p.offset_distance = 0.05)

/* Ours stand back a little, to leave room for their embers. */
LD_PRESET(LD_PRESET_WILDFIRE,
          p.radius = reveal ? 1.2 : 0.08, p.transition_size = reveal ? 0.9 : 0.62, p.zoom = 0.88,
          p.noise_size = 0.024, p.offset_distance = 0.14, p.border_size = 0.26, p.glow = 0.85,
          p.embers = 0.6, p.lift = 0.55,
          p.map = LD_MAP_RIGHT, p.roughness = 0.14, p.edge_width = 0.06)
LD_PRESET(LD_PRESET_PAPER,
          p.radius = reveal ? 1.2 : 0.05, p.transition_size = reveal ? 0.8 : 0.7, p.zoom = 0.88,
          p.noise_size = 0.3, p.offset_distance = 0, p.border_size = 0.07, p.glow = 0.8, p.scorch = 1,
          p.embers = 0.05, p.ember_size = 1.2, p.wind = 0.05, p.lift = 0.6,
          p.map = LD_MAP_RIGHT, p.roughness = 0.3, p.edge_width = 0.025)
LD_PRESET(LD_PRESET_ASH,
          p.radius = reveal ? 1.2 : 0.1, p.transition_size = reveal ? 1 : 0.65, p.zoom = 0.88,
          p.offset_distance = 0.05, p.border_size = 0.14, p.edge_color = ld_rgba(0x98948fff),
          p.embers = 0.8, p.ember_size = 1.1, p.wind = 0.9, p.lift = 0.2,
          p.map = LD_MAP_LEFT, p.roughness = 0.2, p.edge_width = 0.04, p.edge_intensity = 1)
LD_PRESET(LD_PRESET_FROST,
          p.radius = reveal ? 1.3 : 0.1, p.transition_size = reveal ? 0.7 : 0.6, p.zoom = 0.88,
          p.noise_size = 0.06, p.offset_distance = 0.06, p.border_size = 0.28,
          p.edge_color = ld_rgba(0x2a9dffff), p.glow = 0.9,
          p.embers = 0.18, p.ember_size = 1.5, p.wind = -0.08, p.lift = -0.45,
          p.map = LD_MAP_DOWN, p.roughness = 0.35, p.edge_width = 0.14, p.edge_intensity = 1)
LD_PRESET(LD_PRESET_STARDUST,
          p.radius = reveal ? 1.2 : 0.08, p.transition_size = reveal ? 1 : 0.7, p.zoom = 0.88,
          p.border_size = 0.3, p.edge_color = ld_rgba(0xa040ffff), p.glow = 0.8,
          p.embers = 0.55, p.wind = 0, p.lift = 0.2,
          p.map = LD_MAP_RADIAL, p.roughness = 0.2, p.edge_width = 0.1, p.edge_intensity = 1.2)

/* These burn along a ragged cut, and smoke. */
LD_PRESET(LD_PRESET_FIRE,
          p.radius = reveal ? 0.9 : 0.2, p.transition_size = reveal ? 0.9 : 0.62, p.zoom = 0.82,
          p.cut = LD_CUT_RAGGED, p.noise_size = 0.08, p.offset_distance = 0, p.border_size = 0.16,
          p.edge_color = ld_rgba(0xff520fff), p.glow = 1, p.scorch = 0.7, p.bloom = 0.7,
          p.smoke = 0.7, p.sheets = 0.72, p.gloss = 1, p.lift = 0.52, p.trail = 0.25,
          p.map = LD_MAP_RIGHT, p.roughness = 0.14, p.edge_width = 0.025)
LD_PRESET(LD_PRESET_SAND,
          p.radius = reveal ? 0.9 : 0.18, p.transition_size = reveal ? 0.9 : 0.62, p.zoom = 0.82,
          p.cut = LD_CUT_RAGGED, p.noise_size = 0.03, p.offset_distance = 0, p.border_size = 0.3,
          p.edge_intensity = 0, p.smoke = 1, p.sheets = 0.5, p.swirl = 1.15, p.bloom = 0.25, p.ember_color = LD_EMBER_COLOR_SOURCE,
          p.gloss = 1, p.wind = 0.42, p.lift = 0.7, p.trail = 0.25,
          p.map = LD_MAP_LEFT, p.roughness = 0.2, p.edge_width = 0.06)
LD_PRESET(LD_PRESET_MOLTEN,
          p.radius = reveal ? 0.9 : 0.04, p.transition_size = 0.9, p.zoom = 0.82,
          p.material = LD_MATERIAL_SILVER, p.depth = 0.2, p.bevel = 0.032, p.follow = true,
          p.cut = LD_CUT_RAGGED, p.noise_size = 0.7, p.offset_distance = 0.24, p.border_size = 0.36,
          p.edge_color = ld_rgba(0xff5c14ff), p.glow = 1, p.scorch = 0.42, p.bloom = 0.45,
          p.smoke = 0.55, p.sheets = 0.8, p.drips = 0.5, p.lift = 0.55, p.trail = 0.25,
          p.map = LD_MAP_UP, p.roughness = 0.25, p.edge_width = 0.1)
LD_PRESET(LD_PRESET_GILDED,
          p.radius = reveal ? 0.9 : 0.18, p.transition_size = reveal ? 0.9 : 0.62, p.zoom = 0.82,
          p.material = LD_MATERIAL_GOLD, p.depth = 0.2, p.bevel = 0.032, p.follow = true,
          p.cut = LD_CUT_RAGGED, p.noise_size = 0.07, p.offset_distance = 0, p.border_size = 0.15,
          p.edge_color = ld_rgba(0xff8e1cff), p.glow = 1, p.scorch = 0.55, p.bloom = 0.55,
          p.smoke = 0.75, p.sheets = 0.68, p.swirl = 1.1, p.wind = -0.22, p.lift = 0.58, p.trail = 0.25,
          p.ember_color = LD_EMBER_COLOR_RGBA, p.ember_color_rgba = ld_rgba(0xff600eff),
          p.map = LD_MAP_RIGHT, p.roughness = 0.14, p.edge_width = 0.025)
LD_PRESET(LD_PRESET_NEON,
          p.radius = reveal ? 0.9 : 0.21, p.transition_size = reveal ? 0.9 : 0.62, p.zoom = 0.82,
          p.material = LD_MATERIAL_IRIDESCENT, p.depth = 0.16, p.bevel = 0.04, p.follow = true,
          p.cut = LD_CUT_RAGGED, p.noise_size = 0.2, p.offset_distance = 0, p.border_size = 0.13,
          p.edge_color = ld_rgba(0xff1493ff), p.edge_intensity = 2, p.glow = 1, p.bloom = 0.52,
          p.scorch = 0.75, p.smoke = 0.72, p.soot = 0, p.sheets = 0.75, p.swirl = 1.1, p.wind = 0.18, p.lift = 0.62, p.trail = 0.25,
          p.ember_color = LD_EMBER_COLOR_RGBA, p.ember_color_rgba = ld_rgba(0x1e8cffff),
          p.map = LD_MAP_RIGHT, p.roughness = 0.16, p.edge_width = 0.055)

/* These have no fire, and keep the logo's own colours. */
LD_PRESET(LD_PRESET_PIXEL,
          p.radius = reveal ? 0.7 : 0, p.transition_size = 0.85, p.zoom = 0.82,
          p.effect = LD_EFFECT_PIXEL, p.edge_color = LD_SOURCE_COLOUR, p.noise_size = 0.04,
          p.wind = 0.1, p.lift = 0.3, p.trail = 0.25,
          p.map = LD_MAP_RIGHT, p.roughness = 0.1, p.edge_width = 0.5)
LD_PRESET(LD_PRESET_HALFTONE,
          p.radius = reveal ? 0.7 : 0, p.transition_size = 0.85, p.zoom = 0.82,
          p.effect = LD_EFFECT_HALFTONE, p.edge_color = LD_SOURCE_COLOUR, p.noise_size = 0.07,
          p.wind = 0.1, p.lift = 0.1, p.trail = 0.25,
          p.map = LD_MAP_RIGHT, p.roughness = 0.1, p.edge_width = 0.6)
LD_PRESET(LD_PRESET_SHATTER,
          p.radius = reveal ? 0.7 : 0, p.transition_size = 0.85, p.zoom = 0.82,
          p.effect = LD_EFFECT_SHATTER, p.edge_color = LD_SOURCE_COLOUR, p.noise_size = 0.18,
          p.wind = 0.1, p.lift = 0.3, p.trail = 0.25,
          p.map = LD_MAP_RIGHT, p.roughness = 0.1, p.edge_width = 0.6)
LD_PRESET(LD_PRESET_INK,
          p.radius = reveal ? 0.7 : 0, p.transition_size = 0.85, p.zoom = 0.82,
          p.effect = LD_EFFECT_INK, p.edge_color = LD_SOURCE_COLOUR, p.noise_size = 0.1,
          p.wind = 0.1, p.lift = 0.1, p.trail = 0.25,
          p.map = LD_MAP_RIGHT, p.roughness = 0.1, p.edge_width = 0.7)
LD_PRESET(LD_PRESET_SNAP,
          p.radius = reveal ? 0.7 : 0, p.transition_size = 0.85, p.zoom = 0.82,
          p.effect = LD_EFFECT_SNAP, p.edge_color = LD_SOURCE_COLOUR, p.noise_size = 0.01,
          p.wind = 0.5, p.lift = 0.6, p.trail = 0.25,
          p.map = LD_MAP_LEFT, p.roughness = 0.1, p.edge_width = 0.6)
LD_PRESET(LD_PRESET_THREADS,
          p.radius = reveal ? 0.7 : 0, p.transition_size = 0.85, p.zoom = 0.82,
          p.effect = LD_EFFECT_THREADS, p.edge_color = LD_SOURCE_COLOUR, p.noise_size = 0.03,
          p.wind = 0.1, p.lift = 0.1, p.trail = 0.25,
          p.map = LD_MAP_LEFT, p.roughness = 0.1, p.edge_width = 0.7)

/* Whatever is none of the others may be a picture, which only its decoder can tell. */
LD_ENUM(ld_format, LD_FORMAT_OTHER, LD_FORMAT_GLTF, LD_FORMAT_OBJ, LD_FORMAT_STL, LD_FORMAT_SVG)

/* What a picture's file says of it. Only a drawing could have left a coloured backdrop out, so there it is
 * part of the design; and only a raster has noise. An overlay is a copy of what
 * is on a page: it stays flat, keeps its margins and its very pixels, and always fills its box. */
LD_ENUM(ld_picture_kind, LD_PICTURE_KIND_DRAWING, LD_PICTURE_KIND_RASTER, LD_PICTURE_KIND_OVERLAY)

/* An underlay is what an overlay is a copy of, where that is still on show. One that is intact cannot
 * be changed, so every frame is blank. The next gives way as a whole while it is disturbed, and one that is
 * maskable only within the effect's reach. One that is unread is maskable too, but the overlay has only its outline. */
LD_ENUM(ld_underlay, LD_UNDERLAY_NONE, LD_UNDERLAY_INTACT, LD_UNDERLAY_HIDEABLE, LD_UNDERLAY_MASKABLE, LD_UNDERLAY_UNREAD)

/* The images that the parameters of the same names give. */
LD_ENUM(ld_slot, LD_SLOT_MAP, LD_SLOT_TEXTURE, LD_SLOT_TO_TEXTURE)

/* One that is near the screen is kept drawn, but does not move. */
LD_ENUM(ld_visibility, LD_VISIBILITY_FULL, LD_VISIBILITY_PARTIAL, LD_VISIBILITY_NEAR, LD_VISIBILITY_NONE)

/* A finger's tap is too brief to see, so after a lift its effect lingers. The keyboard has no place,
 * and aims at the middle of the logo. A click may come from any of them. An origin is the place from which
 * the progress spreads from now on, whatever the map. */
LD_ENUM(ld_pointer, LD_POINTER_MOVE, LD_POINTER_LEAVE, LD_POINTER_LIFT, LD_POINTER_KEYBOARD, LD_POINTER_CLICK,
        LD_POINTER_ORIGIN)

/* An animation is interrupted when anything else takes over from it. */
LD_ENUM(ld_event, LD_EVENT_NONE, LD_EVENT_PLAY_INTERRUPTED, LD_EVENT_TRANSITION_INTERRUPTED,
        LD_EVENT_RESHAPED, LD_EVENT_DISTURBED, LD_EVENT_WHOLE, LD_EVENT_PLAY_FINISHED, LD_EVENT_TRIGGER_FINISHED,
        LD_EVENT_TRANSITION_FINISHED, LD_EVENT_FAILED)

LD_ERROR(LD_ERROR_NETWORK, "Check the address")
LD_ERROR(LD_ERROR_FORMAT, "Use a GLB, glTF, OBJ or STL file, or a picture that this browser can show")
LD_ERROR(LD_ERROR_CORRUPT, "Export or upload it again")
LD_ERROR(LD_ERROR_UNSUPPORTED, "Export it again as plain glTF 2.0")
LD_ERROR(LD_ERROR_EMPTY, "Check that the export includes the logo")
LD_ERROR(LD_ERROR_TOO_LARGE, "Use a smaller or simpler one")
LD_ERROR(LD_ERROR_NO_WEBGL, "Turn on hardware acceleration, or use a newer browser")
LD_ERROR(LD_ERROR_SHADER, "Update the graphics driver, and report the cause")
LD_ERROR(LD_ERROR_FRAMEBUFFER, "Draw it smaller, or update the graphics driver")
LD_ERROR(LD_ERROR_TRAP, "This is a fault in logo-dissolve: please report the cause")

#undef LD_PARAMETER
#undef LD_GROUP
#undef LD_NUMBER
#undef LD_KEYWORD
#undef LD_KEYWORD_OR_URL
#undef LD_KEYWORD_OR_COLOUR
#undef LD_KEYWORD_OR_GLSL
#undef LD_COLOUR
#undef LD_COLOUR_OR_SOURCE
#undef LD_SWITCH
#undef LD_TEXT
#undef LD_URL
#undef LD_NEEDS
#undef LD_IS_TIME
#undef LD_REIMPORTS
#undef LD_COUNTS_IF_EXPLICIT
#undef LD_TRAIT
#undef LD_CONDITION
#undef LD_PRESET
#undef LD_EFFECT
#undef LD_ENUM
#undef LD_ERROR
