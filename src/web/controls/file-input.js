/** The ways that a file or a text comes into the page: chosen, dropped or pasted. */

/**
 * @param {HTMLInputElement} input
 * @param {(file: File) => void} take
 */
export function onFileChosen(input, take) {
  input.addEventListener('change', () => {
    if (input.files?.length) take(input.files[0]);
    // Otherwise choosing the same file again would go unnoticed.
    input.value = '';
  });
}

/** @param {(file: File) => void} take */
export function onFileDropped(take) {
  const { classList } = document.body;
  addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    classList.add('dropping');
  });
  addEventListener('dragleave', () => classList.remove('dropping'));
  addEventListener('drop', (event) => {
    classList.remove('dropping');
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take(event.dataTransfer.files[0]);
  });
}

/**
 * @param {{file: (file: File) => void, text: (text: string) => void}} take
 *   Text is taken only if it has several lines, and is not meant for the text box.
 */
export function onPaste(take) {
  addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const file = event.clipboardData?.files[0];
    // A spreadsheet copies a picture of its cells along with their text.
    if (text.trim().includes('\n')) {
      if (!(event.target instanceof HTMLTextAreaElement)) take.text(text);
    } else if (file) {
      event.preventDefault();
      take.file(file);
    }
  });
}
