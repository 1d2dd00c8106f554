/** Copies text. */

/**
 * @param {string} text
 * @returns {Promise<boolean>} Whether the browser allowed it.
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Browsers withhold the clipboard from a page that is served over plain HTTP.
    const copying = new AbortController();
    document.addEventListener('copy', (event) => {
      event.clipboardData?.setData('text/plain', text);
      event.preventDefault();
    }, { signal: copying.signal });
    const copied = document.execCommand('copy');
    copying.abort();
    return copied;
  }
}
