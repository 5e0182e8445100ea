import { CloudUpload } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useWords } from '../wording/language';

export function DropZone({ onFiles }: { onFiles(files: File[]): void }) {
  const { imports } = useWords();
  const [isOver, setOver] = useState(false);
  // A file let go beside the zone would otherwise be opened by the browser, in place of the console.
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'drop'])
      addEventListener(type, (event) => event.preventDefault(), { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return (
    <label
      className={`drop-zone ${isOver ? 'over' : ''}`}
      onDragOver={() => setOver(true)}
      onDragLeave={() => setOver(false)}
      onDrop={({ dataTransfer }) => {
        setOver(false);
        onFiles([...dataTransfer.files]);
      }}
    >
      <CloudUpload />
      <strong>{imports.drop}</strong>
      <small>{imports.formats}</small>
      <input
        type="file"
        multiple
        className="unseen"
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          target.value = '';
        }}
      />
    </label>
  );
}
