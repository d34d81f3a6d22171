import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { Download } from 'lucide-react';
import { useDeferredValue, useMemo, useRef, useState, type ReactNode } from 'react';
import { Button } from '../../../controls/Button';
import { Choice, TextField } from '../../../controls/fields';
import { downloadSvg } from '../../../controls/svgFile';
import { CHAPTERS, setupOf } from '../../../levels/path';
import { MOST_PUZZLES } from '../../../notation/assignment';
import type { Setup } from '../../../notation/notation';
import { useSession } from '../../../parts/useGame';
import { ChapterSelect } from '../ChapterSelect';
import { useHeading } from '../headings';
import { Diagram } from './Diagram';
import { readList, type PastedList } from './list';
import { PrintSheets } from './PrintSheets';
import { useExercises, type Exercise } from './useExercises';
import styles from './Worksheet.module.css';

type Source = 'puzzle' | 'chapter' | 'list';

function chapterWith({ puzzle }: Setup): number {
  const index = CHAPTERS.findIndex(({ levels }) =>
    levels.some(({ notation }) => notation === puzzle.notation),
  );
  return Math.max(0, index);
}

function Preview({ exercise }: { readonly exercise: Exercise }): ReactNode {
  const picture = useRef<SVGSVGElement>(null);
  const { puzzle } = exercise.setup;
  const save = (): void => {
    if (picture.current) downloadSvg(picture.current, puzzle.notation.replace(/\W+/g, '-'));
  };
  return (
    <li>
      <h3>{useHeading(exercise)}</h3>
      <Button icon={Download} aria-label={t`SVG of puzzle ${{ number: exercise.number }}`} onClick={save}>
        {t`SVG`}
      </Button>
      <div>
        <Diagram className={styles.diagram} ref={picture} setup={exercise.setup} />
      </div>
    </li>
  );
}

export default function Worksheet(): ReactNode {
  const setup = useSession((session) => session.setup);
  const [source, setSource] = useState<Source>('puzzle');
  const [chapter, setChapter] = useState(() => chapterWith(setup));
  const [text, setText] = useState('');

  const pasted = useDeferredValue(text);
  const { links, problems } = useMemo((): PastedList => {
    if (source === 'list') return readList(pasted);
    return {
      links: source === 'chapter' ? CHAPTERS[chapter].levels.map(setupOf) : [setup],
      problems: [],
    };
  }, [source, pasted, chapter, setup]);
  const worksheet = useExercises(links);
  const { exercises } = worksheet;
  const titles = {
    puzzle: setup.options?.title,
    chapter: i18n._(CHAPTERS[chapter].title),
    list: undefined,
  };
  const title = titles[source] ?? t`Worksheet`;

  return (
    <div className={styles.worksheet}>
      <Choice
        label={t`Puzzles`}
        value={source}
        options={[
          ['puzzle', t`This puzzle`],
          ['chapter', t`A chapter`],
          ['list', t`A list`],
        ]}
        onChange={setSource}
      />
      {source === 'chapter' && <ChapterSelect index={chapter} onChange={setChapter} />}
      {source === 'list' && (
        <TextField
          label={t`One puzzle or link on each line, up to ${{ most: MOST_PUZZLES }}`}
          rows={5}
          placeholder={'jugs=3,5 goal=4\nhanoi=3'}
          value={text}
          problem={problems.join('\n') || undefined}
          onChange={setText}
        />
      )}
      <PrintSheets title={title} {...worksheet} />
      {exercises.length > 0 && (
        <ol aria-label={t`On the worksheet`}>
          {exercises.map((exercise) => (
            <Preview key={exercise.number} exercise={exercise} />
          ))}
        </ol>
      )}
    </div>
  );
}
