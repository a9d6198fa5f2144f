const WORD_JOINER = "\u2060";

/**
 * Text as HTML that Foundry shows as it stands. Its enrichers read the parsed text, where `[[1d20]]`,
 * `@UUID[…]` and addresses would come alive, so an invisible joiner breaks each of them.
 */
export function inert(text: string): string {
  return foundry.utils.escapeHTML(text.replace(/(?=[[\]])|(?<=:)(?=\/\/)|(?<=www)(?=\.)/gi, WORD_JOINER));
}
