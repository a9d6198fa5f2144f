/** The named command-line options, as whole numbers from 1 up. */
export function wholeNumbers(options, ...names) {
  const read = (name) => {
    if (!/^[1-9]\d*$/.test(options[name])) throw new Error(`--${name} takes a whole number from 1 up.`);
    return [name, Number(options[name])];
  };
  return Object.fromEntries(names.map(read));
}
