import { useState } from "preact/hooks";
import { useSession } from "../session";

interface PortraitProps {
  name: string;
  /** The character's id, by which the server's copy of the picture is found. */
  character?: string | null | undefined;
  src?: string | undefined;
  /** In pixels. */
  size?: number;
  /** Ringed with lamplight: it is their turn. */
  lit?: boolean;
}

/** Decorative: put the name beside it. Without a picture it shows initials, in a colour that the name sets. */
export function Portrait({ name, character, src, size = 40, lit }: PortraitProps) {
  const { portraits } = useSession().store;
  const [broken, setBroken] = useState("");
  const picture = src || (character && portraits.value[character]);
  const hue = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 7);
  const initials = name.match(/(?<![\p{L}\p{N}'’])[\p{L}\p{N}]/gu)?.slice(0, 2) ?? [];
  return (
    <span
      class={`cj-portrait ${lit ? "cj-lit" : ""}`}
      style={{ "--cj-size": `${size}px`, "--cj-hue": hue }}
      aria-hidden="true"
      data-initials={initials.join("")}
    >
      {picture && picture !== broken && <img src={picture} alt="" onError={() => setBroken(picture)} />}
    </span>
  );
}
