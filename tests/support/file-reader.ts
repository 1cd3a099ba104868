// Node has no FileReader. This one reads only UTF-8: other encodings are tested in a browser.

class FileReader {
  result = "";
  onload = () => {};

  async readAsText(file: Blob): Promise<void> {
    this.result = await file.text();
    this.onload();
  }
}

Object.assign(globalThis, { FileReader });

export {};
