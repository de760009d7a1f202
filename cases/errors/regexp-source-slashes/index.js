for (const pattern of [/[^/]+\/x/g, new RegExp('a/[/]\\[/'), /\\u002f/]) {
  console.log(pattern.source, String(pattern), pattern);
}
