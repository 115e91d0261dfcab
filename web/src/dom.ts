export const element = <Kind extends HTMLElement>(id: string): Kind => document.getElementById(id) as Kind;

/** Users' text only ever goes in as text. */
export function write(texts: Record<string, string>): void {
  for (const [id, text] of Object.entries(texts)) element(id).textContent = text;
}
