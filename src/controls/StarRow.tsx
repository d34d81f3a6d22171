import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import './star-row.css';

export function StarRow({ stars, size }: { readonly stars: number; readonly size: number }): ReactNode {
  return (
    <span className="star-row">
      <span className="unseen">{stars} of 3 stars</span>
      {[1, 2, 3].map((star) => (
        <Star key={star} aria-hidden size={size} className={star <= stars ? 'earned' : undefined} />
      ))}
    </span>
  );
}
