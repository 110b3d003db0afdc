// The pointer's noise, from one tap of a texture.
float pointer_noise() {
  return textureLod(noise_volume, v_noise, 0.0).r;
}

// Within 0.004 of pow(gone, 0.4), and much quicker without a GPU.
float strength_of(float gone) {
  const vec3 FIT = vec3(0.175, 1.095, -0.27);
  float root = sqrt(sqrt(gone));
  return root * (FIT.x + root * (FIT.y + root * FIT.z));
}
