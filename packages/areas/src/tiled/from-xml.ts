import type { XmlElement } from './parse-xml.ts'

/** Tiled's XML, rearranged into the shape of its JSON so that one schema checks both. */
type Fields = Record<string, unknown>

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
])

export function mapFromXml(map: XmlElement): Fields {
  return { ...fieldsOf(map), tilesets: all(map, 'tileset').map(tilesetFromXml), ...layersOf(map) }
}

export function tilesetFromXml(tileset: XmlElement): Fields {
  return {
    ...fieldsOf(tileset),
    ...imageOf(tileset),
    tileoffset: one(tileset, 'tileoffset')?.attributes,
    tiles: all(tileset, 'tile').map((tile) => ({
      ...fieldsOf(tile),
      ...imageOf(tile),
      animation: one(tile, 'animation')?.children.map(({ attributes }) => attributes),
      objectgroup: {
        objects: all(tile, 'objectgroup').flatMap((group) => all(group, 'object').map(objectOf)),
      },
    })),
  }
}

export function templateFromXml(template: XmlElement): Fields {
  return {
    tileset: all(template, 'tileset').map(tilesetFromXml)[0],
    object: all(template, 'object').map(objectOf)[0],
  }
}

function layersOf(parent: XmlElement): Fields {
  const layers = parent.children.filter(({ name }) => LAYER_TYPES.has(name))
  return {
    layers: layers.map((layer) => ({
      ...fieldsOf(layer),
      ...layersOf(layer),
      ...imageOf(layer),
      ...all(layer, 'data').map(dataOf)[0],
      type: LAYER_TYPES.get(layer.name),
      objects: all(layer, 'object').map(objectOf),
    })),
  }
}

function dataOf(data: XmlElement): Fields {
  const { encoding, compression } = data.attributes
  const contentOf = ({ text, cells }: XmlElement): unknown => (encoding ? text : cells)
  const chunks = all(data, 'chunk').map((chunk) => ({ ...fieldsOf(chunk), data: contentOf(chunk) }))
  const isEmpty = data.text.trim() === '' && data.cells.length === 0
  if (chunks.length > 0 || isEmpty) return { encoding, compression, chunks }
  return { encoding, compression, data: contentOf(data) }
}

function objectOf(object: XmlElement): Fields {
  const pointsOf = (shape: string): Fields[] | undefined =>
    one(object, shape)
      ?.attributes.points?.match(/\S+/g)
      ?.map((pair) => ({ x: pair.split(',')[0], y: pair.split(',')[1] }))
  const text = one(object, 'text')
  return {
    ...fieldsOf(object),
    point: one(object, 'point') && true,
    ellipse: one(object, 'ellipse') && true,
    capsule: one(object, 'capsule') && true,
    text: text && { ...text.attributes, text: text.text },
    polygon: pointsOf('polygon'),
    polyline: pointsOf('polyline'),
  }
}

function imageOf(parent: XmlElement): Fields {
  const image = one(parent, 'image')
  if (!image) return {}
  const { source, width, height, trans } = image.attributes
  const embedded = one(image, 'data')
  return {
    image: embedded ? `data:;base64,${embedded.text}` : source,
    imagewidth: width,
    imageheight: height,
    transparentcolor: trans,
  }
}

function fieldsOf(element: XmlElement): Fields {
  return { ...element.attributes, position: element.position, properties: propertiesOf(element) }
}

function propertiesOf(element: XmlElement): Fields[] {
  return all(element, 'properties')
    .flatMap((properties) => all(properties, 'property'))
    .map(propertyOf)
}

function propertyOf(property: XmlElement): Fields {
  const { name, type, value = property.text } = property.attributes
  const fields = { name, type, position: property.position }
  if (type === 'class') return { ...fields, members: propertiesOf(property) }
  if (type === 'list') return { ...fields, value: all(property, 'item').map(propertyOf) }
  return { ...fields, value }
}

function all(parent: XmlElement, name: string): XmlElement[] {
  return parent.children.filter((child) => child.name === name)
}

function one(parent: XmlElement, name: string): XmlElement | undefined {
  return parent.children.find((child) => child.name === name)
}
