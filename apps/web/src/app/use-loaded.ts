import { useEffect, useState } from 'react';

/** What `load` gives, or undefined until then. It loads again when `load` changes; a failure reaches the boundary. */
export function useLoaded<Value>(load: () => Promise<Value>): Value | undefined {
  const [value, setValue] = useState<Value>();
  useEffect(() => {
    let isCurrent = true;
    load().then(
      (loaded) => isCurrent && setValue(loaded),
      (error) =>
        setValue(() => {
          throw error;
        }),
    );
    return () => {
      isCurrent = false;
    };
  }, [load]);
  return value;
}
