/** The decoder refuses a picture with a side over 4,096 pixels, which many cameras exceed. */
const LONGEST_SIDE = 4096;

/** The text of the QR code in a picture, or null if it shows none. */
export async function readCode(source: ImageBitmapSource): Promise<string | null> {
  const [{ decodeQR }, picture] = await Promise.all([
    import('qr/decode.js'),
    createImageBitmap(source),
  ]);
  try {
    const pixels = pixelsOf(picture);
    return pixels && decodeQR(pixels);
  } catch {
    return null;
  } finally {
    picture.close();
  }
}

function pixelsOf(picture: ImageBitmap): ImageData | null {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const [width, height] = [Math.round(picture.width * scale), Math.round(picture.height * scale)];
  const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (pen === null) return null;
  pen.imageSmoothingQuality = 'medium';
  pen.drawImage(picture, 0, 0, width, height);
  return pen.getImageData(0, 0, width, height);
}
