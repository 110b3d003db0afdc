# Copies of the two parsers' headers, with the changes that they have no settings for.

# One face of many corners can pass fast_obj's longest line.
file(READ ${MESHOPTIMIZER_DIR}/extern/fast_obj.h fast_obj)
string(REGEX REPLACE "BUFFER_SIZE +65536" "BUFFER_SIZE 1048576" fast_obj "${fast_obj}")
file(CONFIGURE OUTPUT fast_obj_long_lines.h CONTENT "@fast_obj@" @ONLY)

# cgltf skips a key that it does not know. We read none of these, so they need neither its code nor to
# be valid.
set(lighting "anisotropy|clearcoat|dispersion|ior|iridescence|sheen|specular|transmission|volume")
set(unread animations cameras? KHR_lights_punctual KHR_texture_basisu "KHR_materials_(${lighting}|variants)"
  "(normal|occlusion|metallicRoughness|specularGlossiness)Texture" strength
  "(metallic|roughness|specular|glossiness)Factor"
  copyright extensionsUsed extras generator max mimeType min minFilter minVersion name skeleton)
list(JOIN unread | unread)
file(READ ${MESHOPTIMIZER_DIR}/extern/cgltf.h cgltf)
string(REGEX REPLACE "cgltf_json_strcmp\\([^\"\n]*\"(${unread})\"\\)" "1" cgltf "${cgltf}")
string(REGEX REPLACE "= cgltf_parse_json_unprocessed_extensions\\([^\n]*" "= cgltf_skip_json(tokens, i + 1);" cgltf "${cgltf}")
# Then there is nothing of theirs to link, check or free.
string(REGEX REPLACE "i < data->(animations|cameras|lights|variants)_count" "0" cgltf "${cgltf}")
string(REGEX REPLACE "CGLTF_PTRFIXUP\\(data->materials\\[i\\]\\.(${lighting}|normal_|occlusion_)[^\n]*" "" cgltf "${cgltf}")
string(REGEX REPLACE "\tcgltf_free_extras\\([^\n]*|\tcgltf_free_extensions\\(data, data->(accessors|asset|buffers|images|meshes\\[i\\]\\.ext|samplers|scenes|skins)[^\n]*|\tdata->memory.free_func\\([^\n]*data->[a-z_]+\\[i\\]\\.name\\);" "" cgltf "${cgltf}")
file(CONFIGURE OUTPUT cgltf_drawn_only.h CONTENT "@cgltf@" @ONLY)
