import { allHandlers } from './app/handlers';
import { serve } from './app/ipc';
import { launch } from './app/launch';
import { openServices } from './app/services';

launch(() => serve(allHandlers(openServices())));
