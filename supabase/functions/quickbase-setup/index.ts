import { withSecrets } from '../_shared/handler.ts';
import { quickBaseSetup } from './handler.ts';

Deno.serve(withSecrets(quickBaseSetup, Deno.env.toObject()));
