/**
 * Copies a text that may still be on its way, and tells whether that worked. Safari allows copying only during the key
 * press or click itself, so this is called before the text has come.
 */
export async function copy(text: string | Promise<string>) {
  try {
    if (!isSecureContext) return copyOverPlainHttp(await text);
    const blob = Promise.resolve(text).then((value) => new Blob([value], { type: 'text/plain' }));
    // Whoever made the promise reports its failure.
    blob.catch(() => undefined);
    await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
    return true;
  } catch {
    return false;
  }
}

function copyOverPlainHttp(text: string) {
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', fill);
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- browsers offer nothing else without HTTPS
  const copied = document.execCommand('copy');
  document.removeEventListener('copy', fill);
  return copied;
}
