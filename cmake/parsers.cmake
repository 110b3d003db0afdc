# Copies of the two parsers' headers, with the changes that they have no settings for.

# Stops the build unless the pattern matches that many times, as it would not in another version.
function(patch library count pattern replacement)
  string(REGEX REPLACE "${pattern}" "<patched>" marked "${${library}}")
  string(REGEX MATCHALL "<patched>" matches "${marked}")
  list(LENGTH matches found)
  if(NOT found EQUAL count)
    message(FATAL_ERROR "${library} has ${found} of \"${pattern}\", not ${count}. Use the pinned version.")
  endif()
  string(REPLACE "<patched>" "${replacement}" patched "${marked}")
  set(${library} "${patched}" PARENT_SCOPE)
endfunction()

# One face of many corners can pass fast_obj's longest line.
file(READ ${MESHOPTIMIZER_DIR}/extern/fast_obj.h fast_obj)
patch(fast_obj 1 "BUFFER_SIZE +65536" "BUFFER_SIZE 1048576")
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
patch(cgltf 74 "cgltf_json_strcmp\\([^\"\n]*\"(${unread})\"\\)" "1")
patch(cgltf 12 "= cgltf_parse_json_unprocessed_extensions\\([^\n]*" "= cgltf_skip_json(tokens, i + 1);")
# Then those lists are empty, and those materials have no textures to link.
patch(cgltf 7 "i < data->(animations|cameras|lights|variants)_count" "0")
patch(cgltf 14 "CGLTF_PTRFIXUP\\(data->materials\\[i\\]\\.(${lighting}|normal_|occlusion_)[^\n]*" "")
file(CONFIGURE OUTPUT cgltf_drawn_only.h CONTENT "@cgltf@" @ONLY)
