import { memo, type ReactElement } from 'react';
import { typesetCaption } from './typesetCaption.ts';
import './maths.css';

export default memo(function Maths({ source }: { source: string }): ReactElement {
  const result = typesetCaption(source);
  return 'html' in result ? (
    <span
      className="caption-maths"
      translate="no"
      dangerouslySetInnerHTML={{ __html: result.html }}
    />
  ) : (
    <span className="caption-fault">
      <span translate="no">{source}</span> <small>{`(${result.problem})`}</small>
    </span>
  );
});
