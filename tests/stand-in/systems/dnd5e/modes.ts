/** Advantage as dnd5e keeps it: a net `mode`, with its sources counted beside it. */
import { type Data, utils } from "../../client/index.ts";

export function addMode(system: Data, path: string, mode: number): void {
  const holder = path.replace(/\.mode$/, "");
  const sources = [...(utils.getProperty(system, `${holder}.modeCounts`) ?? []), mode];
  utils.setProperty(system, `${holder}.modeCounts`, sources);
  utils.setProperty(system, path, Number(sources.includes(1)) - Number(sources.includes(-1)));
}

export const AdvantageModeField = {
  combineFields(system: Data, paths: string[]) {
    const sources = paths.flatMap(
      (path) =>
        utils.getProperty(system, path.replace(/mode$/, "modeCounts")) ?? utils.getProperty(system, path),
    );
    return { advantage: sources.includes(1), disadvantage: sources.includes(-1) };
  },
};
