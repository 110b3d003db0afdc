# Copies of the two parsers' headers, each with the one change that it has no setting for.

# One face of many corners can pass fast_obj's longest line.
file(READ ${MESHOPTIMIZER_DIR}/extern/fast_obj.h fast_obj)
string(REGEX REPLACE "BUFFER_SIZE +65536" "BUFFER_SIZE 1048576" fast_obj "${fast_obj}")
file(CONFIGURE OUTPUT fast_obj_long_lines.h CONTENT "@fast_obj@" @ONLY)

# cgltf skips a key that it does not know. These are never drawn, so they need neither its code nor
# to be valid.
set(unread animations cameras? KHR_lights_punctual extras name copyright generator
  normalTexture occlusionTexture metallicRoughnessTexture specularGlossinessTexture
  "KHR_materials_(anisotropy|clearcoat|dispersion|ior|iridescence|sheen|specular|transmission|variants|volume)")
list(JOIN unread | unread)
file(READ ${MESHOPTIMIZER_DIR}/extern/cgltf.h cgltf)
string(REGEX REPLACE "cgltf_json_strcmp\\([^\"\n]*\"(${unread})\"\\)" "1" cgltf "${cgltf}")
string(REGEX REPLACE "i < data->(animations|cameras|lights|variants)_count" "0" cgltf "${cgltf}")
set(unlit "anisotropy|clearcoat|iridescence|sheen|specular|transmission|volume|normal_texture|occlusion_texture")
string(REGEX REPLACE "CGLTF_PTRFIXUP\\(data->materials\\[i\\]\\.(${unlit})\\.[^\n]*" "" cgltf "${cgltf}")
file(CONFIGURE OUTPUT cgltf_drawn_only.h CONTENT "@cgltf@" @ONLY)
