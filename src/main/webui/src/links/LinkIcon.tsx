import { useState } from 'react';

/** The page's own icon, or else the first letter of its host, on a colour that the host keeps. */
export function LinkIcon({ url, iconUrl }: { url: string; iconUrl?: string | null }) {
  const [failed, setFailed] = useState<string>();
  if (iconUrl && iconUrl !== failed) {
    return (
      <span className="link-icon pictured">
        <img src={iconUrl} alt="" loading="lazy" referrerPolicy="no-referrer" onError={() => setFailed(iconUrl)} />
      </span>
    );
  }
  const letters = Array.from(url.replace(/^\w+:\/*(www\.)?/, '').split('/', 1)[0] ?? '');
  const hue = letters.reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  return (
    <span className="link-icon" style={{ '--hue': hue } as React.CSSProperties} aria-hidden>
      {letters[0]}
    </span>
  );
}
