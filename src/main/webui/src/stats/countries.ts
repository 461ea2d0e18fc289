import { geoNaturalEarth1, geoPath } from 'd3-geo';
import { feature } from 'topojson-client';
import type { GeometryCollection, Topology } from 'topojson-specification';
import atlas from 'world-atlas/countries-110m.json';

export const WIDTH = 800;
export const HEIGHT = 400;

/** The atlas numbers its shapes as ISO 3166 does. These have no number, and are given the code that their clicks have. */
const unnumbered: Partial<Record<string, string>> = { Kosovo: 'XK', 'N. Cyprus': 'CY', Somaliland: 'SO' };
const ANTARCTICA = '010';

const world = atlas as unknown as Topology<{ countries: GeometryCollection<{ name: string }> }>;
const features = feature(world, world.objects.countries).features.filter(({ id }) => id !== ANTARCTICA);
const draw = geoPath(
  geoNaturalEarth1().rotate([-11, 0]).fitSize([WIDTH, HEIGHT], { type: 'FeatureCollection', features }),
).digits(1);

export const countries = features.map((country) => ({
  // A locale turns a country's number into its letters.
  code: (country.id ? new Intl.Locale(`und-${country.id}`).region : unnumbered[country.properties.name]) ?? '',
  outline: draw(country) ?? '',
}));
