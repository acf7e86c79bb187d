import { useId, useState, type ReactElement } from 'react';
import { ChooseFiles } from './ChooseFiles.tsx';
import { fromText, type TakeFiles } from './useIncoming.ts';

interface Props {
  onFiles: TakeFiles;
  takesMany?: boolean;
  /** What the button does with pasted text. */
  verb: string;
}

/** The ways to bring a map: as a file, or as text. */
export function HandIn({ onFiles, takesMany, verb }: Props): ReactElement {
  const [text, setText] = useState('');
  const id = useId();
  return (
    <div className="hand-in">
      <p className="row">
        <ChooseFiles className="primary" takesMany={takesMany} onFiles={onFiles}>
          {takesMany ? 'Choose files' : 'Choose a file'}
        </ChooseFiles>{' '}
        <span>{takesMany ? 'or drop files or folders anywhere' : 'or drop one anywhere'}</span>
      </p>
      <label htmlFor={id}>Or paste the heights, as your program prints them</label>
      <div className="row hand-in-paste">
        <textarea
          id={id}
          rows={3}
          wrap="off"
          spellCheck={false}
          autoCapitalize="off"
          placeholder={'12.0  20.5  36.0\n-3.1   9.4  17.2\n-24   -8.6   0.0'}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <button type="button" onClick={() => onFiles(fromText(text))}>
          {`${verb} the text`}
        </button>
      </div>
    </div>
  );
}
