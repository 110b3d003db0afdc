export type ModelFormat = 'gltf' | 'obj' | 'stl';

export const isModel = (format = ''): format is ModelFormat => /^(gltf|obj|stl)$/.test(format);

/** Until a file has been read, only its name or address tells. */
export const namesModel = (name = ''): boolean => /\.(glb|gltf|obj|stl)([?#]|$)/i.test(name);
