import { stored } from '../stored';

/** Sent as a header and never as a cookie, so no other site can make a request with it. */
export const token = stored('token');
