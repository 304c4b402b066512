import { mount } from 'svelte';
import './styles/fonts.css';
import './styles/tokens.css';
import './styles/base.css';
import './styles/utilities.css';
import App from './shell/App.svelte';
import { router } from './shell/router.svelte';
import { screenFor } from './shell/screens';
import { loadSettings } from './shell/settings.svelte';
import { guardSecondPresses } from './ui/input/secondPress';

guardSecondPresses();
await loadSettings();
await router.start(screenFor);
mount(App, { target: document.body });
