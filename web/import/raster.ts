export function rasterFormat(head: Uint8Array): 'png' | 'jpeg' | 'webp' | undefined {
  const start = String.fromCharCode(...head.subarray(0, 12));
  if (start.startsWith('\x89PNG')) return 'png';
  if (start.startsWith('\xff\xd8\xff')) return 'jpeg';
  return /^RIFF....WEBP/s.test(start) ? 'webp' : undefined;
}
