export const camelCase = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
export const pascalCase = (name) => camelCase(`_${name}`);
