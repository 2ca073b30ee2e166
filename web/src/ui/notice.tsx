import type { VNode } from "preact";
import "./notice.css";

/** What is wrong with the input as it stands. It lies beside the answer for as long as that is so. */
export function Notice({ children }: { children: string | undefined | false }): VNode | null {
  return children ? (
    <p class="notice" role="alert">
      {children}
    </p>
  ) : null;
}
