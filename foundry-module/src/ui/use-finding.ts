import { useEffect, useState } from "preact/hooks";
import type { CommandInput, Finding } from "../generated";
import { useSession } from "./session";

/** Asks now, and again whenever the command or one of `changes` is different. Null until the first reply. */
export function useFinding<Tag extends Finding["tag"]>(
  tag: Tag,
  command: CommandInput,
  changes: readonly unknown[],
) {
  const session = useSession();
  const [finding, setFinding] = useState<Extract<Finding, { tag: Tag }> | null>(null);
  useEffect(() => {
    let current = true;
    session.find(tag, command).then((found) => current && setFinding(found));
    return () => {
      current = false;
    };
  }, [JSON.stringify(command), ...changes]);
  return finding;
}
