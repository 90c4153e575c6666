@param FleetPage.Refused view
@template.layout(frame = view.frame(), content = @`
  @template.fleetHeading(view.frame().address())
  @template.problem(view.problem())
`)
