import { phrases } from './phrases';
import { problems } from './problems';

export const translations = { ...problems, ...phrases };
