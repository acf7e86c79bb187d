import { createRoot, hydrateRoot } from 'react-dom/client';
import { connectAddress } from '../state/address.ts';
import { App } from './App.tsx';
import { connectHighlight } from './highlight.ts';
import { connectKeys } from './keys.ts';
import { completeLink } from './navigation.ts';
import './styles/index.css';

connectAddress(completeLink);
connectKeys();
connectHighlight();

const root = document.getElementById('root') as HTMLElement;
if (import.meta.env.DEV) createRoot(root).render(<App />);
else hydrateRoot(root, <App />);
