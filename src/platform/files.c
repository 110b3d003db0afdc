/* Logos and images from the file system: on a desktop, this is the host of the importers. */
#include "base/error.h"
#include "base/memory.h"
#include "logo_dissolve.h"

#include <SDL.h>
#include <SDL_image.h>
#include <errno.h>
#include <meshoptimizer.h>
#include <stdio.h>
#include <string.h>

enum { SVG_SIDE = 2048 };

static bool read_file(const char *path, ld_bytes *bytes, ld_error *error) {
  FILE *file = fopen(path, "rb");
  if (!file) return ld_fail_because(error, LD_ERROR_NETWORK, "cannot be opened", strerror(errno));
  uint8_t *data = ld_resize(NULL, LD_MAX_FILE_SIZE + 1);
  size_t size = fread(data, 1, LD_MAX_FILE_SIZE + 1, file);
  bool read =
      !ferror(file) || ld_fail_because(error, LD_ERROR_NETWORK, "cannot be read", strerror(errno));
  (void)fclose(file);
  read = read &&
         (size <= LD_MAX_FILE_SIZE || ld_fail(error, LD_ERROR_TOO_LARGE, "is larger than 64 MiB"));
  if (read) *bytes = (ld_bytes){ld_resize(data, size + 1), size};
  else free(data);
  return read;
}

static SDL_RWops *stream_of(ld_bytes file) { return SDL_RWFromConstMem(file.data, (int)file.size); }

static bool decode(ld_bytes file, ld_image *image, ld_picture_kind *kind, ld_error *error) {
  SDL_RWops *stream = stream_of(file);
  if (!stream) return ld_fail(error, LD_ERROR_EMPTY, "is empty");
  bool drawing = IMG_isSVG(stream);
  bool known = drawing || IMG_isJPG(stream) || IMG_isWEBP(stream) || IMG_isPNG(stream);
  *kind = drawing ? LD_PICTURE_KIND_DRAWING : LD_PICTURE_KIND_RASTER;
  SDL_Surface *decoded =
      drawing ? IMG_LoadSizedSVG_RW(stream, SVG_SIDE, SVG_SIDE) : IMG_Load_RW(stream, 0);
  SDL_RWclose(stream);
  if (!decoded)
    return known ? ld_fail_because(error, LD_ERROR_CORRUPT, "cannot be decoded", IMG_GetError())
                 : ld_fail(error, LD_ERROR_FORMAT, "is not in a format that can be read");

  bool fits = decoded->w <= LD_MAX_PICTURE_SIDE && decoded->h <= LD_MAX_PICTURE_SIDE;
  SDL_Surface *rgba = fits ? SDL_ConvertSurfaceFormat(decoded, SDL_PIXELFORMAT_RGBA32, 0) : NULL;
  SDL_FreeSurface(decoded);
  if (!rgba)
    return fits ? ld_fail_without_memory(error)
                : ld_fail(error, LD_ERROR_TOO_LARGE, "has more than 8192 pixels on a side");
  size_t count = (size_t)rgba->w * (size_t)rgba->h;
  *image = (ld_image){memcpy(LD_NEW(ld_pixel, count), rgba->pixels, count * sizeof(ld_pixel)),
                      rgba->w, rgba->h};
  SDL_FreeSurface(rgba);
  return true;
}

ld_result ld_image_load(const char *path, ld_image *image, ld_error *error) {
  ld_bytes file = {0};
  ld_picture_kind kind;
  bool loaded = read_file(path, &file, error) && decode(file, image, &kind, error);
  free((void *)file.data);
  return loaded ? LD_OK : error->code;
}

/* What one model's import has gathered. */
typedef struct {
  const char *path;
  LD_LIST(ld_bytes) side_files;
  LD_LIST(ld_image) images;
} model_files;

/* A name may be a URI, a plain file name, or a path on the machine that exported the model. */
static bool read_side_file(void *user, const char *uri, ld_bytes *file) {
  model_files *model = user;
  const char *slash = strrchr(model->path, '/');
  int folder = slash ? (int)(slash + 1 - model->path) : 0;
  char path[4096];
  (void)snprintf(path, sizeof path, "%.*s%s", folder, model->path, uri);
  char *name = path + SDL_min((size_t)folder, sizeof path - 1);
  for (char *c = name; (c = strchr(c, '\\'));) *c = '/';

  ld_error error;
  bool read = read_file(path, file, &error);
  if (!read) {
    char *out = name;
    for (const char *c = name; *c; c++) {
      bool escaped = *c == '%' && SDL_isxdigit(c[1]) && SDL_isxdigit(c[2]);
      *out++ = (char)(escaped ? strtol((char[]){c[1], c[2], 0}, NULL, 16) : *c);
      c += escaped ? 2 : 0;
    }
    *out = 0;
    read = read_file(path, file, &error);
  }
  const char *leaf = strrchr(name, '/');
  if (!read && leaf) {
    memmove(name, leaf + 1, strlen(leaf));
    read = read_file(path, file, &error);
  }
  if (read) LD_PUSH(model->side_files, *file);
  return read;
}

/* A texture that cannot be had costs the logo its colours, but not its shape. */
static void note_image(void *user, const char *uri, const uint8_t *data, size_t size) {
  model_files *model = user;
  ld_bytes file = {data, size};
  ld_image image = {0};
  ld_picture_kind kind;
  ld_error error;
  if ((uri && !read_side_file(model, uri, &file)) || !decode(file, &image, &kind, &error))
    SDL_LogWarn(SDL_LOG_CATEGORY_APPLICATION, "%s cannot be read, and is left out",
                uri ? uri : "A texture");
  LD_PUSH(model->images, image);
}

static bool decode_meshopt(void *user, const uint8_t *data, size_t size, void *out, size_t count,
                           size_t stride, int mode, int filter) {
  /* By cgltf's numbers. cgltf_validate has checked the strides, which these only assert. */
  static int (*const DECODERS[])(void *, size_t, size_t, const unsigned char *, size_t) = {
      NULL, meshopt_decodeVertexBuffer, meshopt_decodeIndexBuffer, meshopt_decodeIndexSequence};
  static void (*const FILTERS[])(void *, size_t, size_t) = {
      NULL, meshopt_decodeFilterOct, meshopt_decodeFilterQuat, meshopt_decodeFilterExp};
  (void)user;
  if (!DECODERS[mode] || (size_t)filter >= LD_COUNT_OF(FILTERS) ||
      DECODERS[mode](out, count, stride, data, size) != 0)
    return false;
  if (FILTERS[filter]) FILTERS[filter](out, count, stride);
  return true;
}

static ld_result load_model(ld_model_importer *import, const char *path, ld_bytes file,
                            ld_model_options options, ld_logo **logo, ld_error *error) {
  model_files model = {.path = path};
  ld_host host = {.user = &model,
                  .read_file = read_side_file,
                  .note_image = note_image,
                  .decode_meshopt = decode_meshopt};
  ld_result result = import(file, &host, options, logo, error);
  for (uint32_t i = 0; i < model.images.count; i++) {
    if (result == LD_OK) ld_logo_add_image(logo, model.images.items[i]);
    free(model.images.items[i].pixels);
  }
  for (uint32_t i = 0; i < model.side_files.count; i++)
    free((void *)model.side_files.items[i].data);
  free(model.images.items);
  free(model.side_files.items);
  return result;
}

static bool mentions(ld_bytes file, const char *word) {
  for (size_t i = 0, length = strlen(word); i + length <= file.size; i++)
    if (SDL_strncasecmp((const char *)file.data + i, word, length) == 0) return true;
  return false;
}

/* Whether an SVG leaves its one colour to the page: SDL2_image then draws it black or grey. */
static bool takes_ink(ld_bytes file, ld_image picture) {
  if (!mentions(file, "currentColor") &&
      (mentions(file, "fill=") || mentions(file, "fill:") || mentions(file, "stroke")))
    return false;
  for (int i = 0; i < picture.width * picture.height; i++) {
    ld_pixel pixel = picture.pixels[i];
    if (pixel.a == 255 && (pixel.r != pixel.g || pixel.g != pixel.b || pixel.r > 130)) return false;
  }
  return true;
}

static ld_result load_picture(ld_bytes file, const ld_parameters *p, ld_logo **logo,
                              ld_error *error) {
  ld_picture_options options = {.backdrop = p->backdrop,
                                .fit = p->fit,
                                .depth = p->depth,
                                .bevel = p->bevel,
                                .tinted = p->given.color};
  ld_image picture = {0};
  if (!decode(file, &picture, &options.kind, error)) return error->code;
  options.takes_ink = options.kind == LD_PICTURE_KIND_DRAWING && takes_ink(file, picture);
  ld_result result = ld_import_picture(picture, &options, logo, error);
  free(picture.pixels);
  return result;
}

ld_result ld_logo_load(const char *path, const ld_parameters *parameters, ld_logo **logo,
                       ld_error *error) {
  static ld_model_importer *const IMPORTERS[LD_FORMAT_SVG + 1] = {[LD_FORMAT_GLTF] = ld_import_gltf,
                                                                  [LD_FORMAT_OBJ] = ld_import_obj,
                                                                  [LD_FORMAT_STL] = ld_import_stl};
  ld_parameters resolved = ld_parameters_resolve(parameters);
  ld_bytes file = {0};
  ld_format format;
  if (!read_file(path, &file, error)) return error->code;
  ld_bytes head = {file.data, SDL_min(file.size, LD_HEAD_SIZE)};
  ld_result result = ld_detect_format(head, file.size, path, &format, error);
  if (result == LD_OK)
    result =
        IMPORTERS[format]
            ? load_model(IMPORTERS[format], path, file,
                         (ld_model_options){resolved.fit, resolved.up, resolved.bevel}, logo, error)
            : load_picture(file, &resolved, logo, error);
  free((void *)file.data);
  return result;
}
