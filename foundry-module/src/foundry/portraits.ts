/** Pictures small enough to travel with a sheet, since a phone may have no way to reach Foundry. */
import { withinTime } from "./core";

const SIDE = 96;
const MOST_LETTERS = 20_000;
const PATIENCE_MS = 2000;
const made = new Map<string, Promise<string>>();

/** Not a video, and not Foundry's stock silhouette, which says less than initials do. */
export function isPicture(src: string | null | undefined): src is string {
  return !!src && !/mystery-man\.svg$|\.(webm|mp4|m4v|ogv)$/i.test(src);
}

/** A square from the top, where the face is. */
async function shrink(src: string): Promise<string> {
  const image = new Image();
  await new Promise((onload, onerror) =>
    Object.assign(image, { onload, onerror, crossOrigin: "anonymous", src }),
  );
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const scale = SIDE / Math.min(image.width, image.height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, (SIDE - image.width * scale) / 2, 0, image.width * scale, image.height * scale);
  // A browser that cannot write WebP gives a PNG, which may be too large.
  const encodings = ["image/webp", "image/jpeg"].map((type) => canvas.toDataURL(type, 0.75));
  return encodings.find((url) => url.length <= MOST_LETTERS) ?? "";
}

/** Empty where the picture is missing, slow, or on a host that forbids reading it. */
export function portraitOf(src: string | undefined): Promise<string> {
  if (!src) return Promise.resolve("");
  const portrait = made.get(src) ?? withinTime(PATIENCE_MS, shrink(src), "").catch(() => "");
  made.set(src, portrait);
  return portrait;
}
