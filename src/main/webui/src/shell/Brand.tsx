import icon from '../icon.svg';

const NAME = 'Shortline';

export function Brand() {
  return (
    <span className="brand">
      <img src={icon} alt="" width={26} height={26} />
      {NAME}
    </span>
  );
}
