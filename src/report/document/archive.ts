import { unzipSync, zipSync } from 'fflate';

/** In local time, as a zip file holds it. */
const EARLIEST_ZIP_DATE = new Date(1980, 0, 2);
const CLOCK_PROPERTIES = /<dcterms:(created|modified)\b.*?<\/dcterms:\1>/g;

/** An Office file without the time at which it was written. */
export function withoutClock(archive: Uint8Array): Buffer {
  const parts: Record<string, Uint8Array> = unzipSync(archive);
  for (const [name, bytes] of Object.entries(parts)) {
    if (name === 'docProps/core.xml')
      parts[name] = Buffer.from(Buffer.from(bytes).toString().replace(CLOCK_PROPERTIES, ''));
    // Each of Word's charts keeps its figures in a workbook.
    else if (name.endsWith('.xlsx')) parts[name] = withoutClock(bytes);
  }
  return Buffer.from(zipSync(parts, { mtime: EARLIEST_ZIP_DATE }));
}
