export type ModelFormat = 'gltf' | 'obj' | 'stl';

export const isModel = (format = ''): format is ModelFormat => /^(gltf|obj|stl)$/.test(format);

/** Until a file has been read, only its name or address tells. */
export const namesModel = (name = ''): boolean => /\.(glb|gltf|obj|stl)([?#]|$)/i.test(name);

/** Words for a logo, from its file's name. */
export const nameIn = (path: string): string =>
  path.match(/([^/]+)\.\w+([?#].*)?$/)?.[1]?.replace(/[-_]+/g, ' ') ?? 'Logo';
