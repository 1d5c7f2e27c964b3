import { loadModule } from "../lib/wasm.ts";

const pause = 120; // ms between two looks

/** A code is sought at each width in turn: a screen's own pixels can spoil a sharp picture, and a far code a small one. */
const widths = [1280, 800, 560];

function greysOf(video: HTMLVideoElement, width: number): Uint8Array {
  const height = Math.round((video.videoHeight * width) / video.videoWidth);
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  context?.drawImage(video, 0, 0, width, height);
  const colours = context?.getImageData(0, 0, width, height).data ?? [];
  const greys = new Uint8Array(width * height);
  for (let i = 0; i < greys.length; i++) greys[i] = colours[4 * i + 1] ?? 0; // green carries most of the light
  return greys;
}

/** Shows the camera in a video, and tells of each QR code that it sees until stop is signalled. Rejects when there is no camera. */
export async function watchForCodes(video: HTMLVideoElement, stop: AbortSignal, seen: (text: string) => Promise<void>): Promise<void> {
  const call = await loadModule("codes");
  const stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment", width: { ideal: widths[0] ?? 0 } } });
  try {
    Object.assign(video, { srcObject: stream, muted: true });
    if (!stop.aborted) await video.play();
    for (let look = 0; !stop.aborted; look++) {
      const width = Math.min(video.videoWidth, widths[look % widths.length] ?? 0);
      const text = width ? call<string>("read", [width], greysOf(video, width)) : "";
      if (text) await seen(text);
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}
