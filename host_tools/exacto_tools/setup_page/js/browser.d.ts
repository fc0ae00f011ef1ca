// What Chrome and Edge have, and TypeScript does not know yet.
interface Window {
  showDirectoryPicker(options: { id: string; mode: string }): Promise<FileSystemDirectoryHandle>;
}

interface FileSystemFileHandle {
  move(folder: FileSystemDirectoryHandle, name: string): Promise<void>;
}
