/** What the reader changed. It is public, so it stands apart from types that need other packages. */
export interface Change {
  /** The names of the attributes. */
  changed: string[];
  /** Present where the reader cancelled a search, which takes back the attributes that asked for it. */
  cancelled?: true;
}
