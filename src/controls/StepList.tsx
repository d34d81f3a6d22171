import { t } from '@lingui/core/macro';
import { m } from 'framer-motion';
import { Ellipsis } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode, type WheelEvent } from 'react';
import { Button } from './Button';
import { prefersReducedMotion } from './motion';
import styles from './StepList.module.css';

const MOST_LISTED_WHOLE = 32n;
/** Two pages show. A row has room for few steps, and each one costs time in every scrub. */
const PAGE_SIZES = { row: 6n, column: 16n };

interface Props {
  readonly label: string;
  readonly direction: 'row' | 'column';
  readonly count: bigint;
  readonly current: bigint;
  readonly className?: string;
  readonly children: (index: bigint) => ReactNode;
}

/** Tells the styles on which sides there is more to scroll to. */
function markEnds(list: HTMLElement): void {
  list.toggleAttribute('data-more-before', list.scrollLeft > 4);
  list.toggleAttribute('data-more-after', list.scrollLeft + list.clientWidth < list.scrollWidth - 4);
}

function scrollSideways({ currentTarget, deltaX, deltaY, ctrlKey }: WheelEvent): void {
  if (!ctrlKey && Math.abs(deltaY) > Math.abs(deltaX)) currentTarget.scrollLeft += deltaY;
}

/** Lists only the steps around the current one, since there may be billions. */
export function StepList({ label, direction, count, current, className = '', children }: Props): ReactNode {
  const [paging, setPaging] = useState({ current, count, pages: 0n });
  // The list follows the game again as soon as that changes.
  const isStale = paging.current !== current || paging.count !== count;
  if (isStale && paging.pages !== 0n) setPaging({ current, count, pages: 0n });
  const pages = isStale ? 0n : paging.pages;
  const page = PAGE_SIZES[direction];
  const isWhole = count <= MOST_LISTED_WHOLE;
  const wanted = isWhole ? 0n : (current / page + pages) * page - page / 2n;
  const first = wanted < 0n ? 0n : wanted;
  const end = isWhole || first + 2n * page > count ? count : first + 2n * page;
  const turn = (by: bigint): void => setPaging({ current, count, pages: pages + by });

  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    // Measuring waits for the frame, which needs a layout anyway.
    const request = requestAnimationFrame(() => {
      // Not scrollIntoView, which would scroll the page too.
      const box = list.current;
      const item = box?.querySelector<HTMLElement>(
        `[data-index="${pages === 0n ? current : (first + end) / 2n}"]`,
      );
      box?.scrollTo({
        left: item ? item.offsetLeft - (box.clientWidth - item.offsetWidth) / 2 : 0,
        top: item ? item.offsetTop - (box.clientHeight - item.offsetHeight) / 2 : 0,
      });
      if (box) markEnds(box);
    });
    return () => cancelAnimationFrame(request);
  }, [current, pages, first, end]);

  return (
    <ol
      ref={list}
      className={`${styles.list} ${className}`}
      data-direction={direction}
      aria-label={label}
      onScroll={({ currentTarget }) => markEnds(currentTarget)}
      onWheel={direction === 'row' ? scrollSideways : undefined}
    >
      {first > 0n && (
        <li>
          <Button look="quiet" icon={Ellipsis} label={t`Earlier steps`} onClick={() => turn(-1n)} />
        </li>
      )}
      {Array.from({ length: Number(end - first) }, (_, offset) => first + BigInt(offset)).map((index) => (
        <li key={index} data-index={String(index)} aria-current={index === current ? 'step' : undefined}>
          {children(index)}
        </li>
      ))}
      {end < count && (
        <li>
          <Button look="quiet" icon={Ellipsis} label={t`Later steps`} onClick={() => turn(1n)} />
        </li>
      )}
    </ol>
  );
}

const SLIDE_IN = {
  initial: { opacity: 0, transform: 'translateX(-12px)' },
  animate: { opacity: 1, transform: 'translateX(0px)' },
  transition: { duration: 0.2 },
};

interface ChipProps {
  readonly number?: string;
  readonly isAhead?: boolean;
  /** It has just been played, and slides in. */
  readonly isNew?: boolean;
  readonly onClick: () => void;
  readonly children: ReactNode;
}

export function StepChip({ number, isAhead, isNew, onClick, children }: ChipProps): ReactNode {
  const [slidesIn] = useState(() => isNew && !prefersReducedMotion());
  const Label = slidesIn ? m.span : 'span';
  return (
    <button type="button" className={`${styles.chip} ${isAhead ? styles.ahead : ''}`} onClick={onClick}>
      <Label {...(slidesIn && SLIDE_IN)}>
        {number && <b>{`${number} `}</b>}
        <span>{children}</span>
      </Label>
    </button>
  );
}
