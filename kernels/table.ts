// Tables of numbers in raw memory.

export function itemAt<Item>(table: usize, index: usize): usize {
  return table + (index << alignof<Item>());
}

export function item<Item>(table: usize, index: usize): Item {
  return load<Item>(itemAt<Item>(table, index));
}

export function setItem<Item>(table: usize, index: usize, value: Item): void {
  store<Item>(itemAt<Item>(table, index), value);
}
