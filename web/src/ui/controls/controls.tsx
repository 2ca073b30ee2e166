import type { ComponentChildren, VNode } from "preact";
import { Icon, type IconName } from "./icon.js";
import "./controls.css";

interface ButtonProps {
  /** The one that a user most likely wants. */
  isMain?: boolean;
  isDisabled?: boolean;
  /** Leaves the focus in the field that it acts on, so that a phone's keyboard stays up. */
  keepsFocus?: boolean;
  onClick(): unknown;
  children: ComponentChildren;
}

export const keepFocus = (event: Event): void => event.preventDefault();

export function Button({ isMain, isDisabled, keepsFocus, onClick, children }: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={isMain ? undefined : "quiet"}
      disabled={isDisabled}
      onMouseDown={keepsFocus ? keepFocus : undefined}
      onClick={() => onClick()}
    >
      {children}
    </button>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  isDisabled?: boolean;
  onClick(): unknown;
}

export function IconButton({ icon, label, isDisabled, onClick }: IconButtonProps): VNode {
  return (
    <button
      type="button"
      class="bare"
      aria-label={label}
      title={label}
      disabled={isDisabled}
      onMouseDown={keepFocus}
      onClick={() => onClick()}
    >
      <Icon name={icon} />
    </button>
  );
}

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  options: readonly (readonly [value: Value, label: string])[];
  /** For a menu whose options say what it is. */
  hidesLabel?: boolean;
  onChange(value: Value): void;
}

export function Choice<Value extends string>({
  label,
  value,
  options,
  hidesLabel,
  onChange,
}: ChoiceProps<Value>): VNode {
  return (
    <label class="choice">
      <span class={hidesLabel ? "unseen" : undefined}>{label}</span>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value as Value)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

interface ToggleProps {
  isOn: boolean;
  onChange(isOn: boolean): void;
  children: ComponentChildren;
}

export function Toggle({ isOn, onChange, children }: ToggleProps): VNode {
  return (
    <button type="button" class="quiet" aria-pressed={isOn} onClick={() => onChange(!isOn)}>
      {children}
    </button>
  );
}

/** `done` is a share from 0 to 1. */
export function Progress({
  label,
  done,
  children,
}: {
  label: string;
  done: number;
  children?: ComponentChildren;
}): VNode {
  return (
    <div class="progress">
      <progress aria-label={label} value={done} />
      {children}
    </div>
  );
}
