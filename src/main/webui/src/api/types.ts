import type { components } from './schema';

type Schemas = components['schemas'];

export type Account = Schemas['Account'];
export type ApiKey = Schemas['ApiKey'];
export type BulkOrder = Schemas['BulkOrder'];
export type Delivery = Schemas['Delivery'];
export type Domain = Schemas['Domain'];
export type Group = Schemas['Group'];
export type ImportResult = Schemas['ImportResult'];
export type Link = Schemas['Link'];
export type LinkDraft = Schemas['LinkDraft'];
export type LoggedClick = Schemas['LoggedClick'];
export type Member = Schemas['Member'];
export type Problem = Schemas['Problem'];
export type Report = Schemas['Report'];
export type Revision = Schemas['Revision'];
export type Rule = Schemas['Rule'];
export type Share = Schemas['Share'];
export type Webhook = Schemas['Webhook'];
