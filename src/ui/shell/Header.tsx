import { LayoutGrid, Menu, Volume2, VolumeX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../controls/Button';
import { openDialog } from '../../store/overlays';
import { changeSettings, useSettings } from '../../store/settings';
import './shell.css';

export function Header(): ReactNode {
  const sound = useSettings((settings) => settings.sound);
  return (
    <header className="header">
      <p className="brand">
        <img src="./icon.svg" alt="" width={26} height={26} />
        Four Gallons
      </p>
      <Button look="quiet" icon={LayoutGrid} label="Levels" onClick={() => openDialog('levels')}>
        <span className="when-wide">Levels</span>
      </Button>
      <Button
        look="quiet"
        icon={sound ? Volume2 : VolumeX}
        label="Sound"
        role="switch"
        aria-checked={sound}
        onClick={() => changeSettings({ sound: !sound })}
      />
      <Button look="quiet" icon={Menu} label="Menu" onClick={() => openDialog('menu')} />
    </header>
  );
}
